#include "core/games/snake/bot/Forecast.h"

namespace recre::snake {
namespace {

/// The most body cells, or foods, that are examined. The rest are assumed to stay where they are.
constexpr int horizon = 2000;
constexpr int contestedCells = 600;

} // namespace

void Forecast::observe(const World& world, int seat)
{
    m_world = &world;
    m_seat = seat;
    m_notes.clear();
    m_hasNotedRaces = false;
    noteOwnBody(world.snakes()[seat]);
    for (int rival = 0; rival < std::ssize(world.snakes()); ++rival) {
        if (rival != seat && !world.snakes()[rival].crash)
            noteRival(rival);
    }
    if (world.foodLifetime())
        noteExpiries();
}

void Forecast::noteOwnBody(const Snake& snake)
{
    Pose now{.head = snake.head(),
             .headRank = static_cast<int>(snake.body.size()) - 1,
             .digSteps = snake.digSteps,
             .heading = snake.heading};
    for (int rank = 0; rank <= std::min(now.headRank, horizon); ++rank) {
        m_notes.edit(snake.body[rank]).rank = rank;
        if (snake.traces[rank].buried)
            now.buriedRank = rank;
    }
    if (snake.traces.back().buried)
        now.buriedRank = now.headRank;
    m_played.assign(1, {now});
}

void Forecast::noteRival(int seat)
{
    const Snake& rival = m_world->snakes()[seat];
    const int length = static_cast<int>(rival.body.size());
    // Each cell stays taken one step longer than needed, in case the rival eats.
    for (int rank = 0; rank < std::min(length, horizon); ++rank)
        m_notes.edit(rival.body[rank]).takenUntil = rank + 2;
    for (const Direction way : allDirections) {
        if (m_world->mayTurn(seat, way) && !m_world->obstacleTowards(seat, way))
            m_notes.edit(*m_world->terrain().next(rival.head(), way)).threatenedUntil = length + 2;
    }
}

void Forecast::noteExpiries()
{
    for (const PlacedFood& serving : m_world->placedFood() | std::views::take(horizon)) {
        if (serving.cell)
            m_notes.edit(*serving.cell).freshUntil = *m_world->foodLifetime() - (m_world->steps() - serving.since);
    }
}

void Forecast::setRivalAvoidance(RivalAvoidance avoidance)
{
    m_rivalAvoidance = avoidance;
    if (avoidance == RivalAvoidance::Race && !std::exchange(m_hasNotedRaces, true))
        noteRaces();
}

void Forecast::noteRaces()
{
    const Terrain& terrain = m_world->terrain();
    std::vector<std::pair<Cell, int>> reached;
    for (const Snake& rival : m_world->snakes()) {
        if (&rival != &m_world->snakes()[m_seat] && !rival.crash)
            reached.emplace_back(rival.head(), 0);
    }
    for (std::size_t i = 0; i < reached.size() && i < contestedCells; ++i) {
        const auto [from, steps] = reached[i];
        for (const Direction way : allDirections) {
            const auto to = terrain.next(from, way);
            if (!to || terrain[*to] == Ground::Wall || m_world->hasBodyAt(*to) || m_notes[*to].contestedFrom != never)
                continue;
            m_notes.edit(*to).contestedFrom = steps + 1;
            reached.emplace_back(*to, steps + 1);
        }
    }
}

bool Forecast::isAvoided(const Note& note, int steps) const
{
    return (m_rivalAvoidance >= RivalAvoidance::NextStep && steps <= note.threatenedUntil) ||
           (m_rivalAvoidance == RivalAvoidance::Race && steps >= note.contestedFrom);
}

bool Forecast::mayTurn(const Pose& from, Direction direction) const
{
    if (from.steps == 0)
        return m_world->mayTurn(m_seat, direction);
    return isOnIce(from) ? direction == from.heading : direction != opposite(from.heading);
}

std::optional<Pose> Forecast::peek(const Pose& from, Direction direction) const
{
    const auto target = mayTurn(from, direction) ? m_world->terrain().next(from.head, direction) : std::nullopt;
    if (!target)
        return std::nullopt;

    const Note note = m_notes[*target];
    const int steps = from.steps + 1;
    const bool isLastingBody = note.rank < 0 && note.takenUntil == 0 && m_world->hasBodyAt(*target);
    const bool isTaken = m_world->terrain()[*target] == Ground::Wall || note.rank >= from.tailRank ||
                         steps <= note.takenUntil || isLastingBody;
    const bool canDig = from.digSteps > 0 || from.buriedRank == from.headRank;
    // A slide cannot swerve if new food grows in its way and holds the tail back.
    const bool grazesTail =
        m_rivalAvoidance != RivalAvoidance::None && note.rank >= 0 && note.rank == from.tailRank - 1 && isOnIce(from);
    if (((isTaken || grazesTail) && !canDig) || isAvoided(note, steps))
        return std::nullopt;

    Pose to{.head = *target,
            .steps = steps,
            .headRank = from.headRank + 1,
            .tailRank = from.tailRank,
            .buriedRank = isTaken ? from.headRank + 1 : from.buriedRank,
            .digSteps = std::max(0, from.digSteps - 1),
            .heading = direction,
            .meal = note.rank < 0 && steps <= note.freshUntil ? m_world->foodAt(*target) : std::nullopt};
    if (!to.meal)
        ++to.tailRank;
    else if (to.meal == FoodKind::Shrinking)
        to.tailRank = std::min(to.headRank, to.tailRank + 1 + World::shrinkCells);
    else if (to.meal == FoodKind::Digging)
        to.digSteps = World::digSteps;
    return to;
}

std::optional<int> Forecast::gapToTail(const Pose& pose) const
{
    // A track cannot be joined on ice, nor followed where it was dug.
    const int rank = m_notes[pose.head].rank;
    if (rank < this->pose().tailRank || rank <= pose.buriedRank || isOnIce(pose))
        return std::nullopt;
    return pose.tailRank - rank;
}

bool Forecast::play(Direction direction)
{
    const auto to = peek(pose(), direction);
    if (to)
        m_played.push_back({*to, std::exchange(m_notes.edit(to->head).rank, to->headRank)});
    return to.has_value();
}

void Forecast::rewind(int steps)
{
    for (; pose().steps > steps; m_played.pop_back())
        m_notes.edit(pose().head).rank = m_played.back().formerRank;
}

} // namespace recre::snake
