#include "app/frontend/Frontend.h"

namespace recre {

QString Frontend::achievement(Services& services) const
{
    const Tally tally = services.storage.tally(services.profiles.current().id, game().id());
    if (tally.played == 0)
        return QCoreApplication::translate("Frontend", "Jamais joué");
    if (tally.won == 0)
        return QCoreApplication::translate("Frontend", "%n parties jouées", nullptr, tally.played);
    return QCoreApplication::translate("Frontend", "%n victoires", nullptr, tally.won);
}

QStringList titlesOf(Frontends frontends)
{
    QStringList titles;
    for (const Frontend* frontend : frontends)
        titles << frontend->game().title();
    return titles;
}

} // namespace recre
