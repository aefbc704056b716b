#include "core/games/snake/bot/Lookahead.h"

namespace recre::snake {
namespace {

using Verdict = ReachSearch::Verdict;

// Work limits, in cells. A decision spends at most the budget, plus the search that exceeds it, plus a few safety and
// survival searches.
constexpr int foodSearchBudget = 4000;
constexpr int safetySearchLimit = 700;
constexpr int survivalSearchLimit = 400;

} // namespace

void Lookahead::observe(const World& world, int seat, Random& random)
{
    m_forecast.observe(world, seat);
    m_reachSearch.shuffle(random);
    m_spent = 0;
}

bool Lookahead::isOverBudget() const
{
    return m_spent > foodSearchBudget;
}

void Lookahead::explore(int limit, ReachSearch::PathStyle pathStyle, const ReachSearch::Judge& judge)
{
    m_reachSearch.explore(m_forecast, limit, pathStyle, judge);
    m_spent += m_reachSearch.frontier();
}

Lookahead::FoodRoute Lookahead::foodRouteTo(int place) const
{
    return {m_reachSearch.pathTo(place), m_reachSearch.places()[place].pose};
}

std::vector<Lookahead::FoodRoute> Lookahead::findMeals(int count, int sight, ReachSearch::PathStyle pathStyle)
{
    std::vector<int> found;
    explore(sight, pathStyle, [&](const Pose& pose) {
        if (pose.meal)
            found.push_back(static_cast<int>(m_reachSearch.places().size()));
        return std::ssize(found) < count ? Verdict::Enter : Verdict::Stop;
    });
    std::vector<FoodRoute> meals(found.size());
    std::ranges::transform(found, meals.begin(), [this](int place) { return foodRouteTo(place); });
    return meals;
}

Lookahead::FoodRoute Lookahead::headFor(const std::function<int(Cell)>& remoteness) const
{
    const auto& places = m_reachSearch.places();
    const auto best = std::ranges::min_element(places.begin() + m_reachSearch.frontier(), places.end(), {},
                                               [&](const auto& place) { return remoteness(place.pose.head); });
    return foodRouteTo(static_cast<int>(best - places.begin()));
}

bool Lookahead::play(const Path& path)
{
    m_spent += static_cast<int>(path.size()) / 2;
    if (!std::ranges::all_of(path, [this](Direction way) { return m_forecast.play(way); }))
        return false;
    // Ice may go all the way round a board that wraps.
    for (int left = Level::maxSide; left > 0 && m_forecast.isOnIce(m_forecast.pose()); --left) {
        if (!m_forecast.play(m_forecast.pose().heading))
            return false;
    }
    return true;
}

Lookahead::Safety Lookahead::safety(int slack)
{
    const Pose start = m_forecast.pose();
    const int ampleRoom = 2 * start.length() + 10;
    explore(safetySearchLimit, ReachSearch::PathStyle::Straight, [&](const Pose& pose) {
        if (const auto gap = m_forecast.gapToTail(pose))
            return *gap > slack + 1 ? Verdict::Stop : Verdict::Avoid;
        return m_reachSearch.loops() < ampleRoom ? Verdict::Enter : Verdict::Stop;
    });
    if (hasUnexploredPlaces())
        return {true, m_reachSearch.places().back().pose.steps - start.steps};
    return {false, m_reachSearch.frontier()};
}

std::optional<Direction> Lookahead::longestSurvivalStep()
{
    const int enough = std::min(m_forecast.pose().length() + 10, survivalSearchLimit);
    std::optional<Direction> best;
    int longest = 0;
    for (const Direction way : ways()) {
        if (!m_forecast.play(way))
            continue;
        int stepsLeft = survivalSearchLimit;
        if (const int life = survivalSteps(enough, stepsLeft); life > longest) {
            longest = life;
            best = way;
        }
        m_forecast.rewind();
    }
    return best;
}

int Lookahead::survivalSteps(int enough, int& stepsLeft)
{
    const Pose from = m_forecast.pose();
    if (from.steps >= enough || --stepsLeft < 0)
        return from.steps;

    // Entering the tightest spot first wastes the fewest cells.
    const auto exitsAfter = [&](Direction way) {
        const auto to = m_forecast.peek(from, way);
        const auto isOpen = [&](Direction onwards) { return to && m_forecast.peek(*to, onwards); };
        return static_cast<int>(std::ranges::count_if(allDirections, isOpen));
    };
    std::array<std::pair<int, Direction>, 4> options;
    std::ranges::transform(allDirections, options.begin(),
                           [&](Direction way) { return std::pair(exitsAfter(way), way); });
    std::ranges::sort(options);

    int longest = from.steps;
    for (const auto& [exits, way] : options) {
        if (longest < enough && m_forecast.play(way)) {
            longest = std::max(longest, survivalSteps(enough, stepsLeft));
            m_forecast.rewind(from.steps);
        }
    }
    return longest;
}

} // namespace recre::snake
