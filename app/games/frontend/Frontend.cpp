#include "app/games/frontend/Frontend.h"

namespace recre {

Setup Frontend::nextSetup(Services& services) const
{
    const auto choice = services.storage.lastChoice(services.profiles.current().id, game().id());
    return choice ? sequelTo(choice->setup, services) : firstSetup();
}

QStringList titlesOf(Frontends frontends)
{
    QStringList titles;
    for (const Frontend* frontend : frontends)
        titles << frontend->game().title();
    return titles;
}

} // namespace recre
