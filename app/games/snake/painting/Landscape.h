#pragma once

#include "app/kit/theme/Theme.h"

namespace recre::snake {

/// How a level's ground and walls look. It changes no rule.
enum class Landscape : std::uint8_t { Garden, Beach, Snow, Night };

inline constexpr std::array allLandscapes{Landscape::Garden, Landscape::Beach, Landscape::Snow, Landscape::Night};

/// The colours of what is drawn in a landscape: theme(), with that landscape's grass, walls and ice. The night is dark
/// in every theme, so it always has a dark theme's accents and text.
const Theme& themeOf(Landscape landscape);

} // namespace recre::snake
