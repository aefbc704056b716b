#include "app/pages/game/SeatMenu.h"

#include "app/kit/theme/Glyph.h"
#include "app/kit/widgets/Label.h"
#include "app/pages/profiles/ProfileDialog.h"
#include "app/pages/profiles/ProfilePicker.h"

namespace recre {

SeatMenu::SeatMenu(int seat, Page& page, Services& services, QWidget* parent)
    : QMenu(parent), m_seat(seat), m_page(page), m_profiles(services.profiles), m_hands(services.hands)
{
    connect(this, &QMenu::aboutToShow, this, &SeatMenu::fill);
}

void SeatMenu::fill()
{
    clear();
    if (!m_session)
        return;
    Sitting& sitting = m_session->sitting();
    if (sitting.canReseat() && sitting.roster()[m_seat].player.isPerson())
        addPeople(*m_session);
    if (sitting.roster()[m_seat].player.isPerson())
        addPads(sitting.roster()[m_seat]);
    if (sitting.roster()[m_seat].player.isPerson() && m_page.can(Command::SwapSeats))
        addBoost(*m_session);
    addAction(sitting.roster().size() == 2 ? tr("Échanger les places") : tr("Décaler les places"), this,
              [this] { m_page.run(Command::SwapSeats); });
    addAction(tr("Remettre la série à zéro"), &sitting, &Sitting::resetSeries)->setEnabled(sitting.series().hasBegun());
}

void SeatMenu::addPads(const Sitter& sitter)
{
    for (const Pad pad : allPads) {
        if (m_hands.isPlugged(pad) && m_hands.padOf(sitter) != pad)
            addAction(tr("Prendre : %1").arg(padName(pad)), this, [this, pad, sitter] { m_hands.give(pad, sitter); });
    }
    if (m_hands.padOf(sitter))
        addAction(tr("Poser la manette"), this, [this, sitter] { m_hands.give(std::nullopt, sitter); });
}

void SeatMenu::addBoost(Session& session)
{
    const bool isBoosted = session.model().game().isBoosted(session.model().setup(), m_seat);
    addAction(isBoosted ? tr("Jouer sans coup de pouce") : tr("Jouer avec un coup de pouce"), &session,
              [&session, seat = m_seat, isBoosted] { emit session.boostChosen(seat, !isBoosted); });
}

void SeatMenu::addPeople(Session& session)
{
    const auto give = [session = QPointer(&session), seat = m_seat](std::optional<ProfileId> profile) {
        if (session)
            emit session->seatChosen(seat, profile);
    };
    const auto offer = [&](const SitterLabel& sitter, std::optional<ProfileId> profile) {
        QAction* action =
            addAction(drawnIcon(sitter.face), withoutMnemonic(sitter.name), this, [give, profile] { give(profile); });
        if (session.sitting().roster()[m_seat].profile == profile)
            setDefaultAction(action);
    };
    if (m_profiles.all().size() > ProfilePicker::mostListed) {
        addAction(tr("Choisir un profil…"), this,
                  [this, give] { ProfilePicker::ask(m_profiles, parentWidget(), give); });
    } else {
        for (const Profile& profile : m_profiles.all())
            offer(SitterLabel::of(profile), profile.id);
    }
    offer(SitterLabel::of(Player{}), std::nullopt);
    addAction(tr("Nouveau profil…"), this, [this, give] {
        auto* dialog = new ProfileDialog(m_profiles, std::nullopt, parentWidget()->window());
        connect(dialog, &ProfileDialog::created, this, give);
        dialog->open();
    });
    addSeparator();
}

} // namespace recre
