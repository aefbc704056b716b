#pragma once

#include <QString>

namespace recre {

inline QString withCapital(const QString& text)
{
    return text.left(1).toUpper() + text.mid(1);
}

} // namespace recre
