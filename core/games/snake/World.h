#pragma once

#include "core/games/snake/FoodSupply.h"
#include "core/games/snake/level/Terrain.h"
#include "core/play/Boosts.h"

#include <chrono>

namespace recre::snake {

enum class Obstacle : std::uint8_t { Wall, Edge, OwnBody, OtherSnake };

/// How one cell of a body was entered.
struct Trace {
    Direction direction = Direction::Right;
    /// Whether the cell was dug under a wall or a body.
    bool buried = false;
};

struct Snake {
    /// The cells, tail first. `traces` has one entry for each.
    std::deque<Cell> body;
    std::deque<Trace> traces;
    Direction heading = Direction::Right;
    int score = 0;
    int digSteps = 0;
    /// Whether obstacles only stop the snake instead of killing it.
    bool isGentle = false;
    /// Whether an obstacle is stopping the snake.
    bool stalled = false;
    /// What the snake crashed into. A crashed snake stays where it is, and blocks the others.
    std::optional<Obstacle> crash;

    Cell head() const { return body.back(); }
    /// A snake never surfaces inside something: it digs on until its head reaches a free cell.
    bool canDig() const { return digSteps > 0 || traces.back().buried; }
};

/// The turn that each seat asks for.
using Turns = std::array<std::optional<Direction>, maxSeats>;

/// What one step changed.
struct StepReport {
    struct Seat {
        bool advanced = false;
        int tailCellsLost = 0;
        std::optional<FoodKind> ate;
        /// Whether the snake crashed, or was newly stopped.
        bool bumped = false;
    };

    std::array<Seat, maxSeats> seats;
    /// Indices into World::placedFood().
    std::vector<int> changedServings;
};

/// The rules and state of one round; owned by Match, and read by the scene and the bots. A step costs the same at any
/// length of snake, with any amount of food, and on a nearly full board.
class World {
public:
    static constexpr int shrinkCells = 3;
    static constexpr int slowSteps = 30;
    static constexpr int digSteps = 20;

    /// Creates one seat for each snake of `level`, which must be sound (see Level). The boosted snakes are gentle; if
    /// `gentle`, they all are.
    World(const Level& level, Random random, bool gentle = false, FoodExpiryMode turnover = FoodExpiryMode::Staggered,
          Boosts boosts = {});

    const Terrain& terrain() const { return m_terrain; }
    GridSize size() const { return m_terrain.size(); }
    const std::vector<Snake>& snakes() const { return m_snakes; }
    const std::vector<PlacedFood>& placedFood() const { return m_foodSupply.placedFood(); }
    std::optional<FoodKind> foodAt(Cell cell) const { return m_foodSupply.at(cell); }
    bool hasBodyAt(Cell cell) const { return m_bodies[cell] > 0; }
    int steps() const { return m_steps; }
    int slowStepsLeft() const { return m_slowSteps; }
    std::optional<int> goal() const { return m_goal; }
    std::optional<int> foodLifetime() const { return m_foodLifetime; }
    /// The time until the next step.
    std::chrono::milliseconds delay() const;

    /// Whether `seat`'s snake may head in `direction`. False for a reversal, and for a turn on ice.
    bool mayTurn(int seat, Direction direction) const;
    /// What `seat`'s snake would run into. The tail's present cell counts as an obstacle.
    std::optional<Obstacle> obstacleTowards(int seat, Direction direction) const;
    /// The directions that `seat`'s snake may take without hitting anything.
    std::vector<Direction> waysOut(int seat) const;

    /// All snakes move at once. A turn that is not allowed is ignored.
    StepReport step(const Turns& turns);

    bool isOver() const { return m_over; }
    std::optional<int> winner() const { return m_winner; }
    bool isFull() const { return m_empty.isEmpty() && m_foodSupply.hasNoReachableFood(); }

private:
    int seatCount() const { return static_cast<int>(m_snakes.size()); }
    void advance(Snake& snake, Cell target, bool buried, StepReport::Seat& report);
    void eat(Snake& snake, FoodKind kind);
    void bump(int seat, Obstacle obstacle, StepReport::Seat& report);
    bool hasRightOfWay(int seat, int rival) const;
    int dropTail(Snake& snake, int cells);
    void updateOutcome();

    Terrain m_terrain;
    std::vector<Snake> m_snakes;
    /// How many body cells lie on each cell: several where a snake has dug.
    Grid<int> m_bodies;
    Grid<bool> m_holdsFood;
    CellPool m_empty;
    FoodSupply m_foodSupply;
    int m_delay;
    std::optional<SpeedUp> m_speedUp;
    std::optional<int> m_goal;
    std::optional<int> m_foodLifetime;
    int m_steps = 0;
    int m_slowSteps = 0;
    bool m_over = false;
    std::optional<int> m_winner;
};

} // namespace recre::snake
