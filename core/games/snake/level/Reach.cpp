#include "core/games/snake/level/Reach.h"

#include "core/games/snake/level/Heading.h"

#include <bit>

namespace recre::snake {
namespace {

constexpr int bitOf(Direction direction)
{
    return 1 << static_cast<int>(direction);
}

} // namespace

Reach::Reach(const Level& level, const Terrain& terrain, bool gentle)
    : m_padded{level.size.width + 2, level.size.height + 2}, m_gentle(gentle)
{
    explore(level, terrain, false);
    // Digging food comes back once eaten, so sooner or later it opens every wall.
    if (std::ranges::any_of(level.food, [this](Food food) { return food.kind == FoodKind::Digging && has(food.cell); }))
        explore(level, terrain, true);
}

int Reach::area() const
{
    return static_cast<int>(std::ranges::count_if(m_states, [](State state) { return (state & anyExit) != 0; }));
}

inline void Reach::enter(int index, Direction direction, std::vector<Visit>& visits)
{
    const State state = m_states[index];
    const int back = m_gentle ? 0 : bitOf(opposite(direction));
    const int allowed = (state & ice) != 0 ? bitOf(direction) : anyExit & ~back;
    const auto fresh = static_cast<State>((state & wall) != 0 ? 0 : allowed & ~state);
    if (fresh != 0) {
        m_states[index] = state | fresh;
        visits.push_back({index, fresh});
    }
}

void Reach::explore(const Level& level, const Terrain& terrain, bool digs)
{
    const std::array<State, 4> stateOfGround{0, digs ? State{0} : wall, ice, detour};
    m_states.assign(m_padded.area(), detour);
    for (int y = 0; y < level.size.height; ++y) {
        for (int x = 0; x < level.size.width; ++x)
            m_states[indexOf({x, y})] = stateOfGround[static_cast<std::size_t>(terrain[{x, y}])];
    }

    std::vector<Visit> front;
    for (const Start& snake : level.snakes) {
        const bool keepsHeading = terrain[snake.body.back()] == Ground::Ice || snake.body.size() == 1;
        enter(indexOf(snake.body.back()), keepsHeading ? snake.heading : naturalHeading(snake.body), front);
    }
    for (std::vector<Visit> visits; !front.empty();) {
        visits.swap(front);
        front.clear();
        for (const auto [index, exits] : visits) {
            for (unsigned left = exits; left != 0; left &= left - 1) {
                const Direction direction = allDirections[std::countr_zero(left)];
                const int beside = index + m_padded.indexOf(offset(direction));
                if ((m_states[beside] & detour) == 0)
                    enter(beside, direction, front);
                else if (const auto next = terrain.next(m_padded.cellAt(index) - Cell{1, 1}, direction))
                    enter(indexOf(*next), direction, front);
            }
        }
    }
}

} // namespace recre::snake
