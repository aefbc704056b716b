#include "core/games/snake/World.h"

#include "core/games/snake/level/Reach.h"

namespace recre::snake {
namespace {

Snake makeSnake(const Start& start)
{
    Snake snake{.body = {start.body.begin(), start.body.end()}, .heading = start.heading};
    for (std::size_t i = 0; i < start.body.size(); ++i) {
        const std::size_t to = std::max<std::size_t>(i, 1);
        const auto way = start.body.size() > 1 ? directionBetween(start.body[to - 1], start.body[to]) : std::nullopt;
        snake.traces.push_back({way.value_or(start.heading)});
    }
    return snake;
}

/// Food that no snake can reach would stall the game for good. Some authors draw a frame of walls inside the grid.
Grid<bool> cellsForFood(const Level& level, const Terrain& terrain, bool gentle)
{
    const Reach reach(level, terrain, gentle);
    // Snakes that can go nowhere have not filled the board.
    const bool areStuck = reach.area() == std::ssize(level.snakes);
    Grid<bool> holdsFood(level.size);
    for (const Cell cell : level.size.cells())
        holdsFood[cell] =
            (areStuck || reach.has(cell)) && (terrain[cell] == Ground::Grass || terrain[cell] == Ground::Ice);
    return holdsFood;
}

CellPool emptyCells(const Level& level, const Grid<bool>& holdsFood)
{
    CellPool empty(level.size);
    for (const Cell cell : level.size.cells()) {
        if (holdsFood[cell])
            empty.add(cell);
    }
    for (const Start& start : level.snakes) {
        for (const Cell cell : start.body)
            empty.remove(cell);
    }
    return empty;
}

} // namespace

World::World(const Level& level, Random random, bool gentle, FoodExpiryMode turnover, Boosts boosts)
    : m_terrain(level), m_bodies(level.size), m_holdsFood(cellsForFood(level, m_terrain, gentle)),
      m_empty(emptyCells(level, m_holdsFood)), m_foodSupply(level, m_empty, random, turnover), m_delay(level.delay),
      m_speedUp(level.speedUp), m_goal(level.goal), m_foodLifetime(level.foodLifetime)
{
    for (const Start& start : level.snakes) {
        m_snakes.push_back(makeSnake(start));
        m_snakes.back().isGentle = gentle || boosts.has(seatCount() - 1);
        for (const Cell cell : start.body)
            ++m_bodies[cell];
    }
    updateOutcome();
}

std::chrono::milliseconds World::delay() const
{
    constexpr int gentleDelay = 350;
    const int delay = std::ranges::any_of(m_snakes, &Snake::isGentle) ? std::max(m_delay, gentleDelay) : m_delay;
    return std::chrono::milliseconds(m_slowSteps > 0 ? delay * 3 / 2 : delay);
}

bool World::mayTurn(int seat, Direction direction) const
{
    const Snake& snake = m_snakes[seat];
    if (snake.stalled && snake.body.size() == 1)
        return true;
    if (m_terrain[snake.head()] == Ground::Ice && !snake.stalled)
        return direction == snake.heading;
    return direction != opposite(snake.traces.back().direction);
}

std::optional<Obstacle> World::obstacleTowards(int seat, Direction direction) const
{
    const Snake& snake = m_snakes[seat];
    const auto target = m_terrain.next(snake.head(), direction);
    if (!target)
        return Obstacle::Edge;
    if (snake.canDig())
        return std::nullopt;
    if (m_terrain[*target] == Ground::Wall)
        return Obstacle::Wall;
    // bump() works out whose body it is, as only a collision is worth that search.
    return hasBodyAt(*target) ? std::optional(Obstacle::OwnBody) : std::nullopt;
}

StepReport World::step(const Turns& turns)
{
    StepReport report;
    if (m_over)
        return report;

    // Every move is checked against the board before the step, so that seat order gives no advantage.
    std::array<std::optional<Cell>, maxSeats> targets;
    std::array<std::optional<Obstacle>, maxSeats> obstacles;
    std::array<bool, maxSeats> digs{};
    std::array<bool, maxSeats> shutIn{};
    for (int seat = 0; seat < seatCount(); ++seat) {
        Snake& snake = m_snakes[seat];
        if (snake.crash)
            continue;
        if (const auto turn = turns[seat]; turn && mayTurn(seat, *turn))
            snake.heading = *turn;
        obstacles[seat] = obstacleTowards(seat, snake.heading);
        if (!obstacles[seat])
            targets[seat] = m_terrain.next(snake.head(), snake.heading);
        digs[seat] = targets[seat] && (m_terrain[*targets[seat]] == Ground::Wall || hasBodyAt(*targets[seat]));
    }
    for (int seat = 0; seat < seatCount(); ++seat) {
        for (int rival = 0; rival < seatCount(); ++rival) {
            if (rival != seat && targets[seat] && targets[rival] == targets[seat] && !hasRightOfWay(seat, rival))
                obstacles[seat] = Obstacle::OtherSnake;
        }
        if (obstacles[seat])
            bump(seat, *obstacles[seat], report.seats[seat]);
        // A trapped gentle snake shrinks from the tail until a way opens.
        shutIn[seat] = obstacles[seat] && m_snakes[seat].isGentle && waysOut(seat).empty();
    }

    m_slowSteps = std::max(0, m_slowSteps - 1);
    for (int seat = 0; seat < seatCount(); ++seat) {
        if (targets[seat] && !obstacles[seat])
            advance(m_snakes[seat], *targets[seat], digs[seat], report.seats[seat]);
        else if (shutIn[seat])
            report.seats[seat].tailCellsLost = dropTail(m_snakes[seat], 1);
    }
    m_foodSupply.restock(++m_steps, m_empty, report.changedServings);
    updateOutcome();
    return report;
}

void World::advance(Snake& snake, Cell target, bool buried, StepReport::Seat& report)
{
    snake.body.push_back(target);
    snake.traces.push_back({snake.heading, buried});
    snake.stalled = false;
    snake.digSteps = std::max(0, snake.digSteps - 1);
    ++m_bodies[target];
    m_empty.remove(target);

    report.advanced = true;
    report.ate = m_foodSupply.at(target);
    if (report.ate) {
        m_foodSupply.take(target);
        eat(snake, *report.ate);
    }
    if (!report.ate || report.ate == FoodKind::Shrinking)
        report.tailCellsLost = dropTail(snake, report.ate ? 1 + shrinkCells : 1);
}

void World::eat(Snake& snake, FoodKind kind)
{
    snake.score += pointsOf(kind);
    if (kind == FoodKind::Slowing)
        m_slowSteps = slowSteps;
    if (kind == FoodKind::Digging)
        snake.digSteps = digSteps;
    if (m_speedUp && m_delay > m_speedUp->floor)
        m_delay = std::max(m_speedUp->floor, m_delay - m_speedUp->step);
}

void World::bump(int seat, Obstacle obstacle, StepReport::Seat& report)
{
    Snake& snake = m_snakes[seat];
    report.bumped = !snake.stalled;
    if (snake.isGentle) {
        snake.stalled = true;
        return;
    }
    const auto target = m_terrain.next(snake.head(), snake.heading);
    const bool isOwn = target && std::ranges::find(snake.body, *target) != snake.body.end();
    snake.crash = obstacle == Obstacle::OwnBody && !isOwn ? Obstacle::OtherSnake : obstacle;
}

bool World::hasRightOfWay(int seat, int rival) const
{
    // A snake that risks nothing gives way to one that would crash, or it could win by ramming.
    if (!m_snakes[seat].isGentle || !m_snakes[rival].isGentle)
        return m_snakes[rival].isGentle;
    // Two gentle snakes that want one cell would wait for each other for ever. The headings, and not the seats, take
    // turns at going first.
    const auto rank = [this](int who) { return (static_cast<int>(m_snakes[who].heading) + m_steps) % 4; };
    return rank(seat) < rank(rival);
}

std::vector<Direction> World::waysOut(int seat) const
{
    std::vector<Direction> ways;
    std::ranges::copy_if(allDirections, std::back_inserter(ways),
                         [&](Direction way) { return mayTurn(seat, way) && !obstacleTowards(seat, way); });
    return ways;
}

int World::dropTail(Snake& snake, int cells)
{
    cells = std::min(cells, static_cast<int>(snake.body.size()) - 1);
    for (int i = 0; i < cells; ++i) {
        const Cell tail = snake.body.front();
        snake.body.pop_front();
        snake.traces.pop_front();
        if (--m_bodies[tail] == 0 && m_holdsFood[tail])
            m_empty.add(tail);
    }
    return cells;
}

void World::updateOutcome()
{
    int alive = 0;
    int bestScore = -1;
    std::optional<int> leader;
    for (int seat = 0; seat < seatCount(); ++seat) {
        const Snake& snake = m_snakes[seat];
        if (snake.crash)
            continue;
        ++alive;
        if (snake.score >= bestScore)
            leader = snake.score > bestScore ? std::optional(seat) : std::nullopt;
        bestScore = std::max(bestScore, snake.score);
    }
    m_over = alive < std::min(2, seatCount()) || isFull() || (m_goal && bestScore >= *m_goal);
    m_winner = m_over ? leader : std::nullopt;
}

} // namespace recre::snake
