#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <ranges>
#include <vector>

namespace recre {

/// A place on a grid, counted from the top left and from 0.
struct Cell {
    int x = 0;
    int y = 0;

    friend constexpr auto operator<=>(Cell, Cell) = default;
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Cell operator*(Cell a, int times) { return {a.x * times, a.y * times}; }
};

enum class Direction : std::uint8_t { Up, Down, Left, Right };

inline constexpr std::array allDirections{Direction::Up, Direction::Down, Direction::Left, Direction::Right};

constexpr Cell offset(Direction direction)
{
    constexpr std::array<Cell, 4> offsets{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
    return offsets[static_cast<std::size_t>(direction)];
}

constexpr Direction opposite(Direction direction)
{
    constexpr std::array opposites{Direction::Down, Direction::Up, Direction::Right, Direction::Left};
    return opposites[static_cast<std::size_t>(direction)];
}

/// The direction from one cell to its neighbour. Empty unless the cells share a side.
constexpr std::optional<Direction> directionBetween(Cell from, Cell to)
{
    for (const Direction direction : allDirections) {
        if (from + offset(direction) == to)
            return direction;
    }
    return std::nullopt;
}

/// The Manhattan distance: the number of steps between two cells, ignoring obstacles.
constexpr int manhattanDistance(Cell a, Cell b)
{
    return std::max(a.x - b.x, b.x - a.x) + std::max(a.y - b.y, b.y - a.y);
}

struct GridSize {
    int width = 0;
    int height = 0;

    friend constexpr bool operator==(GridSize, GridSize) = default;

    constexpr int area() const { return width * height; }
    constexpr bool contains(Cell cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height; }
    constexpr int indexOf(Cell cell) const { return cell.y * width + cell.x; }
    constexpr Cell cellAt(int index) const { return {index % width, index / width}; }

    /// Every cell, row by row.
    auto cells() const
    {
        return std::views::iota(0, area()) | std::views::transform([size = *this](int i) { return size.cellAt(i); });
    }
};

/// A value for each cell of a rectangle.
template <typename T>
class Grid {
public:
    Grid() = default;
    explicit Grid(GridSize size, const T& value = {}) : m_size(size), m_values(size.area(), value) {}

    friend bool operator==(const Grid&, const Grid&) = default;

    GridSize size() const { return m_size; }
    bool contains(Cell cell) const { return m_size.contains(cell); }
    decltype(auto) operator[](Cell cell) { return m_values[m_size.indexOf(cell)]; }
    decltype(auto) operator[](Cell cell) const { return m_values[m_size.indexOf(cell)]; }
    auto begin() const { return m_values.begin(); }
    auto end() const { return m_values.end(); }

private:
    GridSize m_size;
    std::vector<T> m_values;
};

} // namespace recre
