#include "app/kit/theme/EmSizes.h"

namespace recre {

void followEm(QObject* owner, const std::function<void()>& apply)
{
    apply();
    QObject::connect(&EmSizes::instance(), &EmSizes::changed, owner, apply);
}

EmSizes& EmSizes::instance()
{
    static EmSizes unit;
    return unit;
}

} // namespace recre
