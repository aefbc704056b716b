#include "app/pages/setup/UnfinishedGamesMenu.h"

#include "app/kit/widgets/Label.h"

namespace recre {

UnfinishedGamesMenu::UnfinishedGamesMenu(const Frontend& frontend, Services& services, QWidget* parent)
    : QMenu(parent), m_frontend(frontend), m_services(services)
{
    connect(this, &QMenu::aboutToShow, this, &UnfinishedGamesMenu::fill);
}

bool UnfinishedGamesMenu::hasGames() const
{
    return std::ranges::count(m_services.sessions.waiting(m_services.profiles.current().id), m_frontend.game().id(),
                              &UnfinishedGame::game) > 0;
}

void UnfinishedGamesMenu::fill()
{
    constexpr int listed = 15;
    clear();
    for (const auto& [game, seating] :
         m_services.sessions.latest(m_services.profiles.current().id, m_frontend.game(), listed)) {
        addAction(withoutMnemonic(describe(game, seating)), this,
                  [this, version = game.version] { m_services.navigator.resume(version); });
    }
}

QString UnfinishedGamesMenu::describe(const UnfinishedGame& game, const Seating& seating) const
{
    QStringList parts{m_frontend.game().variant(seating.setup).name};
    if (game.challengeDay.isValid())
        parts << locale().toString(game.challengeDay, QLocale::ShortFormat);
    if (seating.setup.personCount() > 1) {
        QStringList names;
        for (const ParticipantLabel& participant : ParticipantLabel::allOf(seating.participants, m_services.profiles))
            names << participant.name;
        parts << locale().createSeparatedList(names);
    }
    parts << (m_frontend.description().countsMoves ? tr("%n coups", nullptr, game.moves) : clockText(game.playTime));
    if (game.place == UnfinishedGame::Place::Abandoned)
        parts << tr("abandonnée");
    return parts.join(" · ");
}

} // namespace recre
