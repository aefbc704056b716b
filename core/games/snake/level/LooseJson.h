#pragma once

#include "core/games/snake/level/LooseValue.h"

namespace recre::snake {

/// Reads JSON as people write it: with comments, trailing commas or a Markdown code fence. Anything else is a UserError
/// that gives the line, the column and the likely slip, which QJsonDocument cannot do.
LooseDocument parseLooseJson(QString text);

} // namespace recre::snake
