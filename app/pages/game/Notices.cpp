#include "app/pages/game/Notices.h"

namespace recre {

Tip Notices::of(Sitting& sitting, Page& page, Profiles& profiles)
{
    if (sitting.verdict())
        return {};
    Tip tip = sitting.mayBeSlip() ? Tip{.text = tr("La partie précédente est mise de côté."),
                                        .offers = {{tr("La reprendre"), [&page] { page.run(Command::TakeBack); }}}}
                                  : invitation(sitting, profiles);
    tip.text = (onCounting(sitting) + ' ' + tip.text).trimmed();
    return tip;
}

QString Notices::onCounting(const Sitting& sitting)
{
    const Setup& setup = sitting.model().setup();
    if (sitting.wouldGiveDealAway() && sitting.hasSingleDeal())
        return tr(
            "Si vous regardez cette solution, vous ne pourrez plus faire de record sur cette grille aujourd’hui.");
    if (!sitting.isStored() || setup.personCount() > 1)
        return {};
    const bool isChallenge = setup.challengeDay.isValid();
    if (!sitting.isDealKnown())
        return isChallenge && !sitting.hasBegun() ? tr("Seule votre première victoire du jour compte pour le record.")
                                                  : QString();
    if (isChallenge)
        return tr(
            "Entraînement : vous connaissez déjà la solution du défi, donc cette partie ne compte pas pour le record.");
    return sitting.hasSingleDeal()
               ? tr("Entraînement : vous avez vu un indice ou la solution. Cette grille comptera de nouveau pour le record demain.")
               : tr("Entraînement : cette donne a déjà été jouée ou regardée, donc la partie ne compte pas pour le record.");
}

Tip Notices::invitation(Sitting& sitting, Profiles& profiles)
{
    const Roster& roster = sitting.roster();
    const auto guest = std::ranges::find_if(roster, &Sitter::isGuest);
    if (!sitting.canReseat() || sitting.hasBegun() || guest == roster.end())
        return {};
    Tip tip{.text = tr("Qui joue avec vous ? Cliquez sur « Invité » pour que ses victoires soient gardées.")};
    for (const Profile& profile : profiles.all()) {
        if (!roster.seatOf(profile.id)) {
            tip.offers.push_back({profile.name, [&sitting, seat = static_cast<int>(guest - roster.begin()),
                                                 id = profile.id] { sitting.giveSeat(seat, id); }});
        }
    }
    // A class finds its names in the seat's menu.
    constexpr std::size_t mostOffers = 3;
    if (tip.offers.size() > mostOffers)
        tip.offers.clear();
    if (!tip.offers.empty())
        tip.text = tr("Qui joue avec vous ?");
    return tip;
}

} // namespace recre
