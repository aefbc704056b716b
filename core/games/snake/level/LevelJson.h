#pragma once

#include "core/games/snake/level/Level.h"

#include <QJsonObject>

namespace recre::snake {

/// `level` in the file format, with only the five classic keys if nothing else is used. Food is grouped by kind.
QJsonObject toJson(const Level& level);
/// Strictly reads a level that Récré wrote: repairs nothing, and throws a UserError unless the level is sound.
Level levelFromJson(const QJsonObject& object);
/// The contents of a level file: toJson() as readable and stable text.
QByteArray writeLevel(const Level& level);

} // namespace recre::snake
