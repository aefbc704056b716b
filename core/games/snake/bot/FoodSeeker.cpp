#include "core/games/snake/bot/FoodSeeker.h"

namespace recre::snake {
namespace {

using RivalAvoidance = Forecast::RivalAvoidance;
using PathStyle = ReachSearch::PathStyle;

// Search limits, in cells: about four steps around, and a board of 60 × 50.
constexpr int shortSight = 25;
constexpr int fullSight = 3000;

constexpr int daydreamPercent = 15;
constexpr int blunderPercent = 20;
constexpr int wanderPercent = 8;

constexpr int mealsCompared = 6;
constexpr int tailSlack = 2;
constexpr int spareGround = 10;
constexpr int stepsBetweenReplans = 8;
constexpr int longestYield = 3;

int pointsOf(const Pose& pose)
{
    if (!pose.meal)
        return 0;
    return pointsOf(pose.meal.value_or(FoodKind::Apple));
}

} // namespace

FoodSeeker::FoodSeeker(BotLevel level, Random random) : m_level(level), m_random(random) {}

Direction FoodSeeker::choose(const World& world, int seat)
{
    observe(world, seat);
    if (const auto way = m_level == BotLevel::Easy ? beginnerMistake() : std::nullopt)
        return *way;
    m_lookahead.forecast().setRivalAvoidance(m_level == BotLevel::Easy ? RivalAvoidance::None
                                                                       : RivalAvoidance::NextStep);
    auto way = stepTowardsFood();
    if (!way) {
        ++m_idleSteps;
        way = waitingStep();
    }
    if (way)
        return m_level == BotLevel::Expert && hasRivals() ? keepClearOfRivals(*way) : *way;
    // A cell that a rival may take is better than a certain crash.
    m_lookahead.forecast().setRivalAvoidance(RivalAvoidance::None);
    return m_lookahead.longestSurvivalStep().value_or(snake().heading);
}

void FoodSeeker::observe(const World& world, int seat)
{
    m_world = &world;
    m_seat = seat;
    m_lookahead.observe(world, seat, m_random);
    if (std::exchange(m_score, snake().score) != snake().score) {
        m_idleSteps = 0;
        m_foodRoute.reset();
    }
}

bool FoodSeeker::hasRivals() const
{
    return std::ranges::count_if(world().snakes(), [](const Snake& each) { return !each.crash; }) > 1;
}

/// A beginner's random mistake: turning late, now and then too late, or for no reason. Usually empty.
std::optional<Direction> FoodSeeker::beginnerMistake()
{
    const bool isDaydreaming = m_random.chance(daydreamPercent);
    if (!isDaydreaming && !m_random.chance(wanderPercent))
        return std::nullopt;
    m_foodRoute.reset();
    const Direction way = isDaydreaming ? snake().heading : m_random.pick(allDirections);
    const bool isHarmless = m_lookahead.play({way});
    m_lookahead.forecast().rewind();
    return isHarmless || (isDaydreaming && m_random.chance(blunderPercent)) ? std::optional(way) : std::nullopt;
}

std::optional<Direction> FoodSeeker::stepTowardsFood()
{
    if (m_foodRoute && (m_foodRoute->path.empty() || !isSound(*m_foodRoute))) {
        // Yield for a random time, or two snakes that avoid the same food would return to it together for ever.
        if (m_foodRoute->path.size() == 1 && hasRivals())
            m_stepsToYield = m_random.below(longestYield + 1);
        m_foodRoute.reset();
    }
    if (m_stepsToYield > 0) {
        --m_stepsToYield;
        return std::nullopt;
    }
    // Where food comes and goes, a better route may appear at any step.
    const bool needsReplan = m_foodRoute && !m_foodRoute->end.meal && world().steps() % stepsBetweenReplans == 0;
    if (!m_foodRoute || needsReplan || hasRivals() || world().foodLifetime()) {
        if (auto foodRoute = findFoodRoute())
            m_foodRoute = std::move(foodRoute);
    }
    if (!m_foodRoute)
        return std::nullopt;
    const Direction way = m_foodRoute->path.front();
    m_foodRoute->path.pop_front();
    return way;
}

std::optional<FoodSeeker::FoodRoute> FoodSeeker::findFoodRoute()
{
    const bool isExpert = m_level == BotLevel::Expert;
    // Hugging keeps the free cells in one piece, but lets a rival pin the snake to a wall.
    auto meals = m_lookahead.findMeals(m_level >= BotLevel::Hard ? mealsCompared : 2,
                                       m_level == BotLevel::Easy ? shortSight : fullSight,
                                       isExpert && !hasRivals() ? PathStyle::Hugging : PathStyle::Straight);
    if (meals.empty() && m_lookahead.hasUnexploredPlaces())
        meals.push_back(headForDistantFood());
    else if (isExpert)
        std::ranges::stable_sort(meals, {}, [this](const FoodRoute& meal) { return effort(meal); });

    for (const FoodRoute& meal : meals) {
        if (isSound(meal))
            return meal;
        if (m_lookahead.isOverBudget())
            break;
    }
    return isExpert && !meals.empty() && !m_foodRoute ? findDetour() : std::nullopt;
}

/// A way to food that is the shortest only from its second step on.
std::optional<FoodSeeker::FoodRoute> FoodSeeker::findDetour()
{
    for (const Direction way : m_lookahead.ways()) {
        if (m_lookahead.isOverBudget() || !m_lookahead.forecast().play(way))
            continue;
        auto meals = m_lookahead.findMeals(1, fullSight / 2, PathStyle::Hugging);
        m_lookahead.forecast().rewind();
        for (FoodRoute& meal : meals) {
            meal.path.push_front(way);
            if (isSound(meal))
                return meal;
        }
    }
    return std::nullopt;
}

FoodSeeker::FoodRoute FoodSeeker::headForDistantFood()
{
    if (m_level == BotLevel::Easy) {
        const Cell food = nearestFood(world(), snake().head(), [](Cell) { return true; }).value_or(snake().head());
        return m_lookahead.headFor([food](Cell cell) { return manhattanDistance(cell, food); });
    }
    m_distanceMap.update(world(), snake().head());
    return m_lookahead.headFor([this](Cell cell) { return m_distanceMap.remoteness(cell); });
}

/// The cost of a route, in steps per point. Higher if a rival is nearer to the food, which will probably be gone.
double FoodSeeker::effort(const FoodRoute& meal) const
{
    constexpr int lostRacePenalty = 4;
    const auto isNearer = [&](const Snake& rival) {
        return &rival != &snake() && !rival.crash && manhattanDistance(rival.head(), meal.end.head) < meal.end.steps;
    };
    const int steps = meal.end.steps * (std::ranges::any_of(world().snakes(), isNearer) ? lostRacePenalty : 1);
    const int missing = world().goal() ? *world().goal() - snake().score : pointsOf(FoodKind::Golden);
    return static_cast<double>(steps) / std::max(1, std::min(pointsOf(meal.end), missing));
}

bool FoodSeeker::isSound(const FoodRoute& foodRoute)
{
    Forecast& forecast = m_lookahead.forecast();
    const int steps = static_cast<int>(foodRoute.path.size());
    const bool survives = m_lookahead.play(foodRoute.path);
    const bool arrives = forecast.pose().steps >= steps;
    const Caution caution = this->caution();
    const bool wins = world().goal() && snake().score + pointsOf(foodRoute.end) >= *world().goal();
    bool isSound = arrives && (wins || survives);
    if (isSound && !wins && caution != Caution::OffTheIce)
        isSound = m_lookahead.safety(caution == Caution::BackToTailWithSlack ? tailSlack : 0).isSafe;
    forecast.rewind(steps);
    isSound = isSound && forecast.pose().head == foodRoute.end.head && (!foodRoute.end.meal || forecast.pose().meal);
    forecast.rewind();
    return isSound;
}

/// The caution to apply now. It falls as the snake goes without food, so that none circles a risky food for ever.
FoodSeeker::Caution FoodSeeker::caution() const
{
    const int patience = 2 * static_cast<int>(snake().body.size()) + 100;
    if (m_level < BotLevel::Hard || m_idleSteps > 4 * patience)
        return Caution::OffTheIce;
    return m_level == BotLevel::Expert && m_idleSteps < patience ? Caution::BackToTailWithSlack : Caution::BackToTail;
}

std::optional<Direction> FoodSeeker::waitingStep()
{
    // The long way to the tail uses up loose cells and opens the board; a way at random breaks a cycle.
    const bool isRestless = m_idleSteps > std::ssize(snake().body) && m_random.chance(wanderPercent);
    std::optional<Direction> best;
    std::tuple<bool, bool, int> bestMerit;
    for (const Direction way : m_lookahead.ways()) {
        if (m_lookahead.play({way})) {
            const auto safety = m_level >= BotLevel::Hard ? m_lookahead.safety(0) : Lookahead::Safety{};
            const bool hasSlack = m_level == BotLevel::Expert && safety.isSafe && m_lookahead.safety(tailSlack).isSafe;
            const std::tuple merit(safety.isSafe, hasSlack, safety.isSafe && isRestless ? 0 : safety.room);
            if (!best || merit > bestMerit) {
                best = way;
                bestMerit = merit;
            }
        }
        m_lookahead.forecast().rewind();
    }
    const bool isShutIn = !std::get<0>(bestMerit);
    return m_level == BotLevel::Expert && isShutIn ? m_lookahead.longestSurvivalStep() : best;
}

/// `wish`, unless it leads where a rival could trap the snake and another direction leaves more room.
Direction FoodSeeker::keepClearOfRivals(Direction wish)
{
    m_lookahead.forecast().setRivalAvoidance(RivalAvoidance::Race);
    const int enough = static_cast<int>(snake().body.size()) + spareGround;
    const auto groundAfter = [&](Direction way) {
        const auto safety = m_lookahead.play({way}) ? m_lookahead.safety(0) : Lookahead::Safety{};
        m_lookahead.forecast().rewind();
        return safety.isSafe ? enough : std::min(safety.room, enough);
    };
    Direction best = wish;
    int mostGround = groundAfter(wish);
    for (const Direction way : m_lookahead.ways()) {
        if (const int ground = way != wish && mostGround < enough ? groundAfter(way) : 0; ground > mostGround) {
            best = way;
            mostGround = ground;
        }
    }
    if (best != wish)
        m_foodRoute.reset();
    return best;
}

} // namespace recre::snake
