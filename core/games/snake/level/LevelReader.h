#pragma once

#include "core/games/snake/level/Level.h"

#include <QStringList>

namespace recre::snake {

inline constexpr int maxLevelMegabytes = 16;

struct Reading {
    /// The repaired level, which is always sound.
    Level level;
    /// One line for each kind of repair.
    QStringList warnings;
};

/// Reads a possibly hand-written level, with a warning for every guess. Throws a UserError for what is not a level.
Reading readLevel(const QByteArray& bytes);
Reading readLevelFile(const QString& path);

} // namespace recre::snake
