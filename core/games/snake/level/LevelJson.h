#pragma once

#include "core/games/snake/level/Level.h"

#include <QJsonObject>

namespace recre::snake {

/// The plain format: only the five classic keys when nothing else is used. Food comes back ordered by kind.
QJsonObject toJson(const Level& level);
/// Strict, for what Récré itself wrote: repairs nothing, and throws a UserError unless the level is sound.
Level levelFromJson(const QJsonObject& object);
/// The plain format as readable and stable text.
QByteArray writeLevel(const Level& level);

} // namespace recre::snake
