#include "app/kit/theme/Unit.h"

namespace recre {

void followUnit(QObject* owner, const std::function<void()>& apply)
{
    apply();
    QObject::connect(&Unit::instance(), &Unit::changed, owner, apply);
}

Unit& Unit::instance()
{
    static Unit unit;
    return unit;
}

} // namespace recre
