#pragma once

#include "core/games/snake/level/Level.h"

#include <QStringList>

namespace recre::snake {

inline constexpr int maxLevelMegabytes = 16;

struct Reading {
    /// Always sound.
    Level level;
    /// One line for each kind of repair.
    QStringList warnings;
};

/// Reads a level however it was written, and is never silent about a guess. Throws a UserError for what is not a level.
Reading readLevel(const QByteArray& bytes);
Reading readLevelFile(const QString& path);

} // namespace recre::snake
