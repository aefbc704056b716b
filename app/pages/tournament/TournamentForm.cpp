#include "app/pages/tournament/TournamentForm.h"

#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Button.h"
#include "app/kit/widgets/Label.h"
#include "app/pages/setup/PlayerSelectionPanel.h"

#include <ranges>

namespace recre {
namespace {

/// A clock's face, as full as the afternoon is long.
void paintLength(QPainter& painter, const QRectF& rect, Tournament::Length length)
{
    const PainterScope scope(painter);
    const qreal side = std::min(rect.width(), rect.height()) * 0.9;
    fillDisc(painter, rect.center(), side / 2, theme().accent(Hue::Violet));
    fillDisc(painter, rect.center(), side * 0.44, theme().cardFace.fill);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().star);
    painter.drawPie(centredSquare(rect.center(), side * 0.78), 90 * 16, -30 * 16 * static_cast<int>(length));
    painter.setPen(roundPen(theme().cardFace.ink, side * 0.05));
    for (const int hour : {0, static_cast<int>(length)})
        painter.drawLine(QLineF::fromPolar(side * 0.3, 90 - 30 * hour).translated(rect.center()));
}

} // namespace

TournamentForm::TournamentForm(Frontends frontends, Services& services)
    : m_services(services), m_who(new PlayerSelectionPanel({Tournament::leastEntrants, Tournament::mostEntrants},
                                                           services.profiles, services.inputs)),
      m_summary(new Label(TextRole::Strong)), m_start((new Button(tr("Commencer"), Glyph::Play))->makeMain(Hue::Violet))
{
    auto* choices = new QHBoxLayout;
    setSpacing(choices, 0.7);
    choices->addWidget(createLengths(), 2);
    choices->addWidget(createGames(frontends), 3);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_summary, 1);
    foot->addWidget(m_start);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    setSpacing(column, 0.6);
    column->addWidget(m_who, 2);
    column->addLayout(choices, 3);
    column->addLayout(foot);
    followEm(m_who, [this] { m_who->setMinimumHeight(em(7.1) + targetEm(2.2)); });
    m_summary->setMinimumWidth(1);

    connect(m_who, &PlayerSelectionPanel::changed, this, &TournamentForm::refresh);
    m_start->onClick([this] { confirm(); });
    setFocusProxy(m_start);
}

void TournamentForm::reset()
{
    m_who->reset(usualParticipants());
    refresh();
}

bool TournamentForm::act(const Intent& intent)
{
    if (intent.presses(Intent::Action::Pause)) {
        m_start->click();
        return true;
    }
    return intent.pad && intent.presses(Intent::Action::Confirm) && m_who->welcome(*intent.pad);
}

QWidget* TournamentForm::createLengths()
{
    using enum Tournament::Length;
    auto* section = new Section(Section::question(tr("Quelle durée ?")), {5.2, 6}, Thumbnail::Foot::Line);
    for (const auto& [length, name] : {std::pair{Short, tr("Courte")}, {Medium, tr("Moyenne")}, {Long, tr("Longue")}}) {
        Thumbnail* tile = section->grid().addTile(
            {.picture = [rounds = length](QPainter& painter,
                                          const QRectF& rect) { paintLength(painter, rect, rounds); },
             .title = name,
             .footer = tr("%n jeux", nullptr, static_cast<int>(length))});
        connect(tile, &Tile::clicked, this, [this, chosen = length] {
            m_length = chosen;
            refresh();
        });
        m_lengthTiles[length] = tile;
    }
    return section;
}

QWidget* TournamentForm::createGames(Frontends frontends)
{
    auto* section = new Section(Section::question(tr("Quels jeux ?")), {6, 5}, Thumbnail::Foot::None);
    for (const Frontend* frontend : frontends) {
        if (!frontend->game().traits().hasBot || !m_services.preferences.settings().offers(frontend->game()))
            continue;
        Thumbnail* tile = section->grid().addTile({.picture = frontend->cover(), .title = frontend->game().title()});
        tile->setChosen(true, Hue::Violet);
        connect(tile, &Tile::clicked, this, [this, tile] {
            tile->setChosen(!tile->isChecked(), Hue::Violet);
            refresh();
        });
        m_games.emplace_back(&frontend->game(), tile);
    }
    return section;
}

SeatAssignment TournamentForm::usualParticipants() const
{
    const std::vector<ProfileId> people = m_services.profiles.attendance().first(Tournament::mostEntrants);
    std::vector<SeatType> players(people.size());
    if (people.size() == 1)
        players.push_back({BotLevel::Easy});
    return SeatAssignment(players, {people.begin(), people.end()});
}

void TournamentForm::refresh()
{
    for (const auto& [length, tile] : m_lengthTiles)
        tile->setChosen(length == m_length, Hue::Violet);
    QString problem = m_who->selection().problem();
    if (std::ranges::none_of(m_games, [](const auto& game) { return game.second->isChecked(); }))
        problem = tr("Choisissez au moins un jeu.");
    const int entrants = m_who->selection().participants().size();
    m_summary->setText(problem.isEmpty() ? tr("%1 joueurs, %2 parties d’une ou deux minutes.")
                                               .arg(entrants)
                                               .arg(entrants * static_cast<int>(m_length))
                                         : problem);
    m_start->setEnabled(problem.isEmpty());
}

void TournamentForm::confirm()
{
    Tournament::Terms terms{
        .participants = m_who->selection().participants(), .length = m_length, .day = m_services.sessions.today()};
    for (int seat = 0; const Participant& participant : terms.participants) {
        if (m_services.profiles.isSmallChild(participant))
            terms.audience = Audience::SmallChild;
        terms.entrants.push_back({.isBoosted = m_who->selection().isBoosted(seat++)});
    }
    for (const auto& [game, tile] : m_games) {
        if (tile->isChecked())
            terms.games.push_back(game);
    }
    emit confirmed(terms);
}

} // namespace recre
