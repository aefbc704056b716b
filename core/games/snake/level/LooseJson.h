#pragma once

#include "core/games/snake/level/LooseValue.h"

namespace recre::snake {

/// Reads JSON as people write it: with comments, trailing commas or a Markdown code fence. Anything else throws a
/// UserError that gives the line, the column and the likely mistake, which QJsonDocument cannot do.
LooseDocument parseLooseJson(QString text);

} // namespace recre::snake
