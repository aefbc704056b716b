#include "app/frontend/Frontend.h"

namespace recre {

QStringList titlesOf(Frontends frontends)
{
    QStringList titles;
    for (const Frontend* frontend : frontends)
        titles << frontend->game().title();
    return titles;
}

} // namespace recre
