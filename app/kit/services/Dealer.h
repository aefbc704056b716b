#pragma once

#include "core/play/Record.h"

#include <QRandomGenerator>

namespace recre {

/// Where the window's deals come from. Seeding it makes them repeatable.
inline QRandomGenerator& dealer()
{
    static QRandomGenerator generator(QRandomGenerator::system()->generate());
    return generator;
}

/// A seed short enough for a game code.
inline std::uint64_t newSeed()
{
    return dealer().bounded(shortSeeds);
}

} // namespace recre
