#include "core/games/snake/level/Starts.h"

#include "core/games/snake/level/Heading.h"
#include "core/games/snake/level/Soundness.h"
#include "core/play/UserError.h"

#include <limits>

namespace recre::snake {
namespace {

constexpr int usualLength = 3;
constexpr int longestStraight = 12;
/// Steps that a snake can take before its player has to turn.
constexpr int comfortableRun = 4;

int squaredDistance(Cell a, Cell b)
{
    const Cell gap = a - b;
    return gap.x * gap.x + gap.y * gap.y;
}

/// `snake` rotated by 180°, then its two mirror images.
std::array<Start, 3> imagesOf(const Start& snake, GridSize size)
{
    const auto image = [&](bool flipsX, bool flipsY) {
        const bool isHorizontal = offset(snake.heading).x != 0;
        Start flipped{.heading = (isHorizontal ? flipsX : flipsY) ? opposite(snake.heading) : snake.heading};
        for (const auto [x, y] : snake.body)
            flipped.body.push_back({flipsX ? size.width - 1 - x : x, flipsY ? size.height - 1 - y : y});
        return flipped;
    };
    return {image(true, true), image(true, false), image(false, true)};
}

/// Looks for the place of one more snake.
class StartFinder {
public:
    explicit StartFinder(const Level& level);

    /// A start with free cells ahead. If need be, accepts a shorter run, then a shorter snake, then a walled-off place.
    std::optional<Start> findSafe();
    /// A one-cell start, whatever lies ahead of it.
    std::optional<Start> findAny();

private:
    struct Requirement {
        int run;
        bool inArena;
    };

    int fillRegion(Cell from, int region);
    void reserveLanes(int run);
    bool isFree(Cell cell, Requirement requirement) const;
    bool fits(const Start& snake, Requirement requirement) const;
    Cell farthestSpot() const;
    std::optional<Start> nearestStraight(int length, Requirement requirement) const;

    const Level& m_level;
    InitialBoard m_initialBoard;
    /// The cells that a new snake cannot lie on.
    Grid<bool> m_taken;
    /// The cells reserved ahead of the existing snakes.
    Grid<bool> m_lanes;
    /// Cells joined to each other have the same number, from 1.
    Grid<int> m_regions;
    /// The first snake's region, or else the largest.
    int m_arena = 0;
};

StartFinder::StartFinder(const Level& level)
    : m_level(level), m_initialBoard(level), m_taken(level.size), m_lanes(level.size), m_regions(level.size)
{
    int largest = 0;
    for (const Cell cell : level.size.cells()) {
        const Ground ground = m_initialBoard.terrain()[cell];
        m_taken[cell] = ground == Ground::Wall || ground == Ground::Portal;
        if (m_taken[cell] || m_regions[cell] != 0)
            continue;
        if (const int area = fillRegion(cell, level.size.indexOf(cell) + 1); area > largest) {
            largest = area;
            m_arena = m_regions[cell];
        }
    }
    if (!level.snakes.empty())
        m_arena = m_regions[level.snakes.front().body.back()];
    for (const Food food : level.food)
        m_taken[food.cell] = true;
    for (const Start& snake : level.snakes) {
        for (const Cell cell : snake.body)
            m_taken[cell] = true;
    }
}

int StartFinder::fillRegion(Cell from, int region)
{
    const Terrain& terrain = m_initialBoard.terrain();
    std::vector<Cell> cells{from};
    m_regions[from] = region;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        for (const Direction direction : allDirections) {
            const auto next = terrain.next(cells[i], direction);
            if (next && terrain[*next] != Ground::Wall && m_regions[*next] == 0) {
                m_regions[*next] = region;
                cells.push_back(*next);
            }
        }
    }
    return static_cast<int>(cells.size());
}

void StartFinder::reserveLanes(int run)
{
    m_lanes = Grid<bool>(m_level.size);
    for (const Start& snake : m_level.snakes) {
        std::optional cell = snake.body.back();
        for (int step = 0; step < run && (cell = m_initialBoard.safeStep(*cell, snake.heading)); ++step)
            m_lanes[*cell] = true;
    }
}

bool StartFinder::isFree(Cell cell, Requirement requirement) const
{
    return m_taken.contains(cell) && !m_taken[cell] && !m_lanes[cell] &&
           (!requirement.inArena || m_regions[cell] == m_arena);
}

bool StartFinder::fits(const Start& snake, Requirement requirement) const
{
    if (!std::ranges::all_of(snake.body, [&](Cell cell) { return isFree(cell, requirement); }))
        return false;
    std::optional cell = snake.body.back();
    for (int step = 0; step < requirement.run; ++step) {
        cell = m_initialBoard.safeStep(*cell, snake.heading);
        if (!cell || m_lanes[*cell] || std::ranges::count(snake.body, *cell) > 0)
            return false;
    }
    return true;
}

/// The middle of an empty board, or else the middle of the quarter that is farthest from any head.
Cell StartFinder::farthestSpot() const
{
    const auto [width, height] = m_level.size;
    if (m_level.snakes.empty())
        return {width / 2, height / 2};
    const Cell near{width / 4, height / 4};
    const Cell far{width - 1 - near.x, height - 1 - near.y};
    const std::array spots{far, near, Cell{far.x, near.y}, Cell{near.x, far.y}};
    return *std::ranges::max_element(spots, {}, [this](Cell spot) {
        int nearest = std::numeric_limits<int>::max();
        for (const Start& snake : m_level.snakes)
            nearest = std::min(nearest, squaredDistance(spot, snake.body.back()));
        return nearest;
    });
}

std::optional<Start> StartFinder::nearestStraight(int length, Requirement requirement) const
{
    const Cell spot = farthestSpot();
    // Snakes in different quarters chase each other clockwise, and so never meet head on.
    const bool isLeft = spot.x < m_level.size.width / 2;
    const bool isTop = spot.y < m_level.size.height / 2;
    const Direction clockwise =
        isTop ? (isLeft ? Direction::Right : Direction::Down) : (isLeft ? Direction::Up : Direction::Left);
    std::array headings{Direction::Right, Direction::Left, Direction::Down, Direction::Up};
    if (!m_level.snakes.empty())
        std::iter_swap(headings.begin(), std::ranges::find(headings, clockwise));

    std::optional<Start> best;
    Start snake{.body = std::vector<Cell>(length)};
    for (const Direction heading : headings) {
        snake.heading = heading;
        for (const Cell head : m_level.size.cells()) {
            if (!isFree(head, requirement) ||
                (best && squaredDistance(head, spot) >= squaredDistance(best->body.back(), spot)))
                continue;
            for (int i = 0; i < length; ++i)
                snake.body[i] = head - offset(heading) * (length - 1 - i);
            if (fits(snake, requirement))
                best = snake;
        }
    }
    return best;
}

std::optional<Start> StartFinder::findSafe()
{
    int length = usualLength;
    if (!m_level.snakes.empty()) {
        reserveLanes(comfortableRun);
        for (const Start& image : imagesOf(m_level.snakes.front(), m_level.size)) {
            if (fits(image, {comfortableRun, true}))
                return image;
        }
        length = std::min(static_cast<int>(m_level.snakes.front().body.size()), longestStraight);
    }
    std::vector lengths{length, std::min(length, usualLength), 1};
    lengths.erase(std::ranges::unique(lengths).begin(), lengths.end());
    for (const bool inArena : {true, false}) {
        for (const int cells : lengths) {
            for (const int run : {comfortableRun, 2, 1}) {
                reserveLanes(run);
                if (auto snake = nearestStraight(cells, {run, inArena}))
                    return snake;
            }
        }
    }
    return std::nullopt;
}

std::optional<Start> StartFinder::findAny()
{
    reserveLanes(0);
    return nearestStraight(1, {0, false});
}

} // namespace

Level withSnakes(Level level, int count)
{
    Q_ASSERT(count >= 1 && count <= maxSnakes);
    while (std::ssize(level.snakes) < count) {
        auto snake = StartFinder(level).findSafe();
        if (!snake) {
            throw UserError(QCoreApplication::translate("Starts", "ce niveau n’a pas assez de place pour %n serpents",
                                                        nullptr, count));
        }
        level.snakes.push_back(std::move(*snake));
    }
    level.snakes.resize(count);
    return level;
}

std::optional<Start> anyStart(const Level& level)
{
    StartFinder finder(level);
    const auto safe = finder.findSafe();
    return safe ? safe : finder.findAny();
}

} // namespace recre::snake
