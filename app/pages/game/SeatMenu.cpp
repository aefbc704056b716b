#include "app/pages/game/SeatMenu.h"

#include "app/kit/theme/Glyph.h"
#include "app/kit/widgets/Label.h"
#include "app/pages/profiles/ProfilePicker.h"

namespace recre {

SeatMenu::SeatMenu(int seat, Page& page, Services& services, QWidget* parent)
    : QMenu(parent), m_seat(seat), m_page(page), m_profiles(services.profiles), m_inputs(services.inputs)
{
    connect(this, &QMenu::aboutToShow, this, &SeatMenu::fill);
}

void SeatMenu::fill()
{
    clear();
    if (!m_presenter)
        return;
    GameSession& session = m_presenter->session();
    if (session.canReseat() && session.participants()[m_seat].player.isPerson())
        addPeople(*m_presenter);
    if (session.participants()[m_seat].player.isPerson())
        addPads(session.participants()[m_seat]);
    if (session.participants()[m_seat].player.isPerson() && m_page.can(Command::SwapSeats))
        addBoost(*m_presenter);
    addAction(session.participants().size() == 2 ? tr("Échanger les places") : tr("Décaler les places"), this,
              [this] { m_page.run(Command::SwapSeats); });
    addAction(tr("Remettre la série à zéro"), &session, &GameSession::resetSeries)
        ->setEnabled(session.series().hasBegun());
}

void SeatMenu::addPads(const Participant& participant)
{
    for (const Pad pad : allPads) {
        if (m_inputs.isPlugged(pad) && m_inputs.padOf(participant) != pad)
            addAction(tr("Prendre : %1").arg(padName(pad)), this,
                      [this, pad, participant] { m_inputs.give(pad, participant); });
    }
    if (m_inputs.padOf(participant))
        addAction(tr("Poser la manette"), this, [this, participant] { m_inputs.give(std::nullopt, participant); });
}

void SeatMenu::addBoost(GamePresenter& presenter)
{
    if (!presenter.model().game().offersBoosts(presenter.model().setup()))
        return;
    const bool isBoosted = presenter.model().game().isBoosted(presenter.model().setup(), m_seat);
    addAction(isBoosted ? tr("Jouer sans coup de pouce") : tr("Jouer avec un coup de pouce"), &presenter,
              [&presenter, seat = m_seat, isBoosted] { emit presenter.boostChosen(seat, !isBoosted); });
}

void SeatMenu::addPeople(GamePresenter& presenter)
{
    const auto give = [presenter = QPointer(&presenter), seat = m_seat](std::optional<ProfileId> profile) {
        if (presenter)
            emit presenter->seatChosen(seat, profile);
    };
    const auto offer = [&](const ParticipantLabel& participant, std::optional<ProfileId> profile) {
        QAction* action = addAction(drawnIcon(participant.face), withoutMnemonic(participant.name), this,
                                    [give, profile] { give(profile); });
        if (presenter.session().participants()[m_seat].profile == profile)
            setDefaultAction(action);
    };
    if (m_profiles.all().size() > Profiles::largestFamily) {
        addAction(tr("Choisir un profil…"), this,
                  [this, give] { ProfilePicker::ask(m_profiles, parentWidget(), give); });
    } else {
        for (const Profile& profile : m_profiles.all())
            offer(ParticipantLabel::of(profile), profile.id);
    }
    offer(ParticipantLabel::of(SeatType{}), std::nullopt);

    addSeparator();
}

} // namespace recre
