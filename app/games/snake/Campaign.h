#pragma once

#include "app/games/snake/painting/Landscape.h"
#include "core/games/snake/ShippedLevels.h"

namespace recre::snake {

/// The landscape of the level with that ShippedLevel::id. Every level outside the campaign is a garden.
constexpr Landscape landscapeOf(int shipped)
{
    const int number = shipped - ShippedLevel::campaignBase;
    return number >= 17   ? Landscape::Night
           : number >= 11 ? Landscape::Snow
           : number >= 6  ? Landscape::Beach
                          : Landscape::Garden;
}

} // namespace recre::snake
