#pragma once

#include "core/play/Grid.h"

#include <QStringList>

#include <bitset>
#include <optional>

namespace recre::proximity {

inline constexpr int minSide = 3;
inline constexpr int maxSide = 20;

/// A set of tiles, by GridSize::indexOf().
using Tiles = std::bitset<std::size_t{maxSide} * maxSide>;

enum class Side : std::uint8_t { Dark, Light };

inline constexpr std::array bothSides{Side::Dark, Side::Light};

struct Shape {
    GridSize size{10, 10};
    /// Whether the top-left tile also flips its diagonal neighbour.
    bool specialCorner = true;

    friend bool operator==(const Shape&, const Shape&) = default;

    /// The tiles that a click on `cell` flips. The rules, the solver and the preview all use this one definition.
    std::vector<Cell> flippedBy(Cell cell) const;
    Tiles mask(Cell cell) const;
    Tiles row(int y) const;
    Tiles all() const { return ~Tiles() >> (Tiles().size() - size.area()); }
    std::vector<Cell> cellsOf(const Tiles& tiles) const;
};

/// The tiles of a Proximity grid, solved when all show the same side. Owned by Model, and read by Solver.
class Board {
public:
    Board(Shape shape, const Tiles& light) : m_shape(shape), m_light(light) {}
    /// Parses rows of `0` and `1`. Empty unless they make a grid of an allowed size.
    static std::optional<Board> fromRows(const QStringList& rows, bool specialCorner);

    const Shape& shape() const { return m_shape; }
    GridSize size() const { return m_shape.size; }
    Side at(Cell cell) const { return m_light[size().indexOf(cell)] ? Side::Light : Side::Dark; }
    /// The tiles that do not show `side`.
    Tiles unlike(Side side) const { return side == Side::Dark ? m_light : m_light ^ m_shape.all(); }
    bool isSolved() const { return m_light.none() || m_light == m_shape.all(); }
    QStringList rows() const;

    /// Flips the tiles of Shape::flippedBy(). False outside the grid.
    bool click(Cell cell);

private:
    Shape m_shape;
    Tiles m_light;
};

} // namespace recre::proximity
