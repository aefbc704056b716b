#pragma once

#include "core/play/Grid.h"

#include <array>
#include <cstdint>
#include <optional>

namespace recre::morpion::engine {

/// The side of the padded grid. The board is surrounded by walls, so that scanning a line needs no bounds check.
inline constexpr int stride = 32;
inline constexpr int margin = 5;
inline constexpr int squareCount = stride * stride;

/// An index into the padded grid. `None` is a wall.
enum class Square : std::uint16_t { None };

constexpr int indexOf(Square square)
{
    return static_cast<int>(square);
}
constexpr Square squareOf(Cell cell)
{
    return static_cast<Square>((cell.y + margin) * stride + cell.x + margin);
}
constexpr Cell cellOf(Square square)
{
    return {indexOf(square) % stride - margin, indexOf(square) / stride - margin};
}

enum class Axis : std::uint8_t { Row, Column, Falling, Rising };

inline constexpr std::array allAxes{Axis::Row, Axis::Column, Axis::Falling, Axis::Rising};

constexpr Square along(Square square, Axis axis, int distance)
{
    constexpr std::array steps{1, stride, stride + 1, stride - 1};
    return static_cast<Square>(indexOf(square) + distance * steps[static_cast<std::size_t>(axis)]);
}

/// The axis along which two different squares could belong to the same five.
constexpr std::optional<Axis> sharedAxis(Square a, Square b)
{
    const auto [dx, dy] = cellOf(a) - cellOf(b);
    if (dx < -4 || dx > 4 || dy < -4 || dy > 4)
        return std::nullopt;
    if (dx == 0 || dy == 0)
        return dy == 0 ? Axis::Row : Axis::Column;
    if (dx == dy || dx == -dy)
        return dx == dy ? Axis::Falling : Axis::Rising;
    return std::nullopt;
}

/// `Own` is the player for whom the engine searches.
enum class Side : std::uint8_t { Own, Other };

inline constexpr std::array bothSides{Side::Own, Side::Other};

constexpr Side opponent(Side side)
{
    return side == Side::Own ? Side::Other : Side::Own;
}

/// An array indexed by an enumeration.
template <typename Key, typename T, std::size_t Size>
class EnumArray {
public:
    constexpr T& operator[](Key key) { return m_values[static_cast<std::size_t>(key)]; }
    constexpr const T& operator[](Key key) const { return m_values[static_cast<std::size_t>(key)]; }
    constexpr const T* data() const { return m_values.data(); }

private:
    std::array<T, Size> m_values{};
};

template <typename T>
using PerSide = EnumArray<Side, T, bothSides.size()>;
template <typename T>
using PerSquare = EnumArray<Square, T, squareCount>;

} // namespace recre::morpion::engine
