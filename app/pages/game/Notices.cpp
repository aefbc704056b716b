#include "app/pages/game/Notices.h"

#include "app/pages/game/InputRouter.h"
#include "core/games/Catalogue.h"

namespace recre {

Tip Notices::of(const GamePresenter& presenter, Page& page)
{
    const GameSession& session = presenter.session();
    if (session.summary())
        return {};
    if (const QString pads = presenter.controls() != nullptr ? presenter.controls()->notice() : QString();
        !pads.isEmpty())
        return {.text = pads};
    Tip tip;
    if (session.offersPreviousGame()) {
        tip.text = tr("La partie précédente est mise de côté.");
        tip.offers.push_back({tr("La reprendre"), [&page] { page.run(Command::TakeBack); }});
    }
    tip.text = (rankingNotice(session) + ' ' + tip.text).trimmed();
    return tip;
}

QString Notices::rankingNotice(const GameSession& session)
{
    const Setup& setup = session.model().setup();
    if (session.wouldRevealDeal() && session.hasSingleDeal())
        return tr(
            "Si vous regardez cette solution, vous ne pourrez plus faire de record sur cette grille aujourd’hui.");
    if (!session.isStored() || setup.personCount() > 1)
        return {};
    const bool isChallenge = setup.challengeDay.isValid();
    if (!session.isDealKnown())
        return isChallenge && !session.hasBegun()
                   ? twistOf(setup) + ' ' + tr("Seule votre première victoire du jour compte pour le record.")
                   : QString();
    if (isChallenge)
        return tr("Entraînement : vous connaissez déjà ce défi, donc cette partie ne compte pas pour le record.");
    return session.hasSingleDeal()
               ? tr("Entraînement : vous avez vu un indice ou la solution. Cette grille comptera de nouveau pour le record demain.")
               : tr("Entraînement : cette donne a déjà été jouée ou regardée, donc la partie ne compte pas pour le record.");
}

} // namespace recre
