#include "core/games/snake/editing/EditableLevel.h"

#include "core/games/snake/level/Heading.h"
#include "core/games/snake/level/Starts.h"

namespace recre::snake {

EditableLevel::EditableLevel() : EditableLevel(Level{.snakes = {{.body = {{2, 7}, {3, 7}, {4, 7}}}}}) {}

EditableLevel::EditableLevel(const Level& level) : m_outline(level), m_squares(level.size)
{
    for (const Cell cell : std::exchange(m_outline.walls, {}))
        m_squares[cell].ground = Ground::Wall;
    for (const Food food : std::exchange(m_outline.food, {}))
        m_squares[food.cell] = Square{.hasFood = true, .food = food.kind};
    for (const Cell cell : std::exchange(m_outline.ice, {}))
        m_squares[cell].ground = Ground::Ice;
    for (const auto [first, second] : level.portals)
        m_squares[first] = m_squares[second] = Square{Ground::Portal};
}

Level EditableLevel::level() const
{
    Level level = m_outline;
    for (Cell cell; cell.y < size().height; ++cell.y) {
        for (cell.x = 0; cell.x < size().width; ++cell.x) {
            const Square square = m_squares[cell];
            if (square.ground == Ground::Wall)
                level.walls.push_back(cell);
            else if (square.ground == Ground::Ice)
                level.ice.push_back(cell);
            if (square.hasFood)
                level.food.push_back({cell, square.food});
        }
    }
    if (!std::ranges::is_sorted(level.food, {}, &Food::kind))
        std::ranges::stable_sort(level.food, {}, &Food::kind);
    return level;
}

std::optional<int> EditableLevel::snakeAt(Cell cell) const
{
    for (int seat = 0; const Start& snake : m_outline.snakes) {
        if (std::ranges::find(snake.body, cell) != snake.body.end())
            return seat;
        ++seat;
    }
    return std::nullopt;
}

void EditableLevel::layWalls(std::span<const Cell> cells)
{
    const Grid<bool> taken = bodies();
    for (const Cell cell : cells) {
        if (!taken[cell] && m_squares[cell].ground != Ground::Portal)
            m_squares[cell] = Square{Ground::Wall};
    }
}

void EditableLevel::layIce(std::span<const Cell> cells)
{
    for (const Cell cell : cells) {
        if (m_squares[cell].ground != Ground::Portal)
            m_squares[cell].ground = Ground::Ice;
    }
}

void EditableLevel::layFood(std::span<const Cell> cells, FoodKind kind)
{
    const Grid<bool> taken = bodies();
    for (const Cell cell : cells) {
        const Ground ground = m_squares[cell].ground;
        if (!taken[cell] && ground != Ground::Portal)
            m_squares[cell] = Square{ground == Ground::Ice ? Ground::Ice : Ground::Grass, true, kind};
    }
}

void EditableLevel::erase(std::span<const Cell> cells)
{
    Grid<bool> erased(size());
    for (const Cell cell : cells) {
        erased[cell] = true;
        m_squares[cell] = Square{};
    }
    const auto isErased = [&erased](Cell cell) -> bool { return erased[cell]; };

    for (Start& snake : m_outline.snakes)
        snake.body.erase(snake.body.begin(), std::find_if(snake.body.rbegin(), snake.body.rend(), isErased).base());
    std::erase_if(m_outline.snakes, [](const Start& snake) { return snake.body.empty(); });

    const auto isBroken = [&](Portal portal) { return isErased(portal.first) || isErased(portal.second); };
    for (const Portal portal : m_outline.portals | std::views::filter(isBroken))
        m_lonePortals.insert(m_lonePortals.end(), {portal.first, portal.second});
    std::erase_if(m_outline.portals, isBroken);
    std::erase_if(m_lonePortals, isErased);
}

void EditableLevel::layPortalEnd(Cell cell)
{
    if (m_lonePortals.empty()) {
        layLonePortal(cell);
    } else if (isOpen(cell)) {
        m_squares[cell] = Square{Ground::Portal};
        m_outline.portals.push_back({m_lonePortals.front(), cell});
        m_lonePortals.erase(m_lonePortals.begin());
    }
}

void EditableLevel::layLonePortal(Cell cell)
{
    if (!isOpen(cell))
        return;
    m_squares[cell] = Square{Ground::Portal};
    m_lonePortals.push_back(cell);
}

void EditableLevel::layPortal(Portal portal)
{
    if (portal.first == portal.second || !isOpen(portal.first) || !isOpen(portal.second))
        return;
    m_squares[portal.first] = m_squares[portal.second] = Square{Ground::Portal};
    m_outline.portals.push_back(portal);
}

void EditableLevel::laySnake(int seat, Start snake)
{
    for (const Cell cell : snake.body)
        m_squares[cell] = Square{m_squares[cell].ground == Ground::Ice ? Ground::Ice : Ground::Grass};
    if (seat < std::ssize(m_outline.snakes))
        m_outline.snakes[seat] = std::move(snake);
    else
        m_outline.snakes.push_back(std::move(snake));
}

void EditableLevel::turnSnake(int seat)
{
    // Indexed by Direction.
    constexpr std::array clockwise{Direction::Right, Direction::Left, Direction::Up, Direction::Down};
    Start& snake = m_outline.snakes[seat];
    do
        snake.heading = clockwise[static_cast<std::size_t>(snake.heading)];
    while (facesItsNeck(snake));
}

void EditableLevel::configure(const Level& settings)
{
    resize(settings.size);
    m_outline.name = settings.name;
    m_outline.delay = settings.delay;
    m_outline.wrap = settings.wrap;
    m_outline.speedUp = settings.speedUp;
    m_outline.foodLifetime = settings.foodLifetime;
    m_outline.goal = settings.goal;
    m_outline.par = settings.par;
}

bool EditableLevel::isOpen(Cell cell) const
{
    return m_squares.contains(cell) && m_squares[cell].ground != Ground::Portal && !snakeAt(cell);
}

Grid<bool> EditableLevel::bodies() const
{
    Grid<bool> taken(size());
    for (const Start& snake : m_outline.snakes) {
        for (const Cell cell : snake.body)
            taken[cell] = true;
    }
    return taken;
}

void EditableLevel::resize(GridSize size)
{
    Grid<Square> squares(size);
    std::vector<Cell> outside;
    for (const Cell cell : m_outline.size.cells()) {
        if (size.contains(cell))
            squares[cell] = m_squares[cell];
        else
            outside.push_back(cell);
    }
    const bool hadSnake = !m_outline.snakes.empty();
    erase(outside);
    m_squares = std::move(squares);
    m_outline.size = size;
    if (hadSnake && m_outline.snakes.empty()) {
        if (const auto start = anyStart(level());
            start && std::ranges::all_of(start->body, [this](Cell cell) { return isOpen(cell); }))
            laySnake(0, *start);
    }
}

} // namespace recre::snake
