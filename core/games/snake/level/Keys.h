#pragma once

#include "core/games/snake/level/Level.h"

namespace recre::snake {

/// The keys of a level file, in the order in which they are written.
enum class Key : std::uint8_t {
    Name,
    Dimensions,
    Delay,
    Wrap,
    SpeedUp,
    FoodLifetime,
    Goal,
    Par,
    Walls,
    Ice,
    Portals,
    Food,
    Golden,
    Shrinking,
    Slowing,
    Digging,
    Snake,
    Head,
    Direction,
    Rivals,
};

inline constexpr std::array keyIds{
    "name",    "dimensions", "delay",  "wrap",      "speedUp", "foodLifetime", "goal",  "par",  "walls",     "ice",
    "portals", "food",       "golden", "shrinking", "slowing", "digging",      "snake", "head", "direction", "rivals"};
inline constexpr std::array classicKeys{Key::Dimensions, Key::Delay, Key::Walls, Key::Food, Key::Snake};
inline constexpr std::array directionIds{"up", "down", "left", "right"};

/// A setting that is one optional whole number.
using CountSetting = std::pair<Key, std::optional<int> Level::*>;
inline constexpr std::array countSettings{CountSetting{Key::FoodLifetime, &Level::foodLifetime},
                                          CountSetting{Key::Goal, &Level::goal}, CountSetting{Key::Par, &Level::par}};

inline QString idOf(Key key)
{
    return keyIds[static_cast<std::size_t>(key)];
}

constexpr Key keyOf(FoodKind kind)
{
    constexpr std::array keys{Key::Food, Key::Golden, Key::Shrinking, Key::Slowing, Key::Digging};
    return keys[static_cast<std::size_t>(kind)];
}

/// A cell as a file spells it.
inline QString toText(Cell cell)
{
    return '[' + QString::number(cell.x) + ", " + QString::number(cell.y) + ']';
}

/// The key that a word stands for, in any letter case or by one of its other names.
std::optional<Key> keyNamed(QStringView word);
/// The key that an unknown word was probably meant to be: a near spelling, or a usual word for the same thing.
std::optional<Key> keyResembling(QStringView word);
/// The direction that an English or French word names, in any letter case.
std::optional<Direction> directionNamed(QStringView word);

} // namespace recre::snake
