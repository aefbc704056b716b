#include "core/games/snake/level/LevelChecks.h"

#include "core/games/snake/level/Heading.h"
#include "core/games/snake/level/Reach.h"
#include "core/games/snake/level/Soundness.h"
#include "core/play/Capital.h"

namespace recre::snake {
namespace {

class LevelChecks {
    Q_DECLARE_TR_FUNCTIONS(LevelChecks)

public:
    static Problem fromFlaw(Flaw flaw);
    static Problem unpaired(std::span<const Cell> portals);
    static std::optional<Problem> fatalFirstStep(const Level& level, const InitialBoard& opening);
    static std::optional<Problem> unreachableFood(const Level& level, const Reach& reach);
    static std::optional<Problem> goalTooHigh(const Level& level, const Reach& reach);
};

Problem LevelChecks::fromFlaw(Flaw flaw)
{
    return {.kind = flaw.kind == Flaw::Kind::NoSnake ? Problem::Kind::NoSnake : Problem::Kind::Unsound,
            .message = withCapital(flaw.cause()) + '.',
            .cells = std::move(flaw.cells),
            .blocksPlay = true};
}

Problem LevelChecks::unpaired(std::span<const Cell> portals)
{
    const int count = static_cast<int>(portals.size());
    return {Problem::Kind::UnpairedPortal,
            count == 1 ? tr("Un portail n’a pas de sortie.") : tr("%n portails n’ont pas de sortie.", nullptr, count),
            {portals.begin(), portals.end()}};
}

std::optional<Problem> LevelChecks::fatalFirstStep(const Level& level, const InitialBoard& opening)
{
    std::vector<std::optional<Cell>> targets;
    targets.reserve(level.snakes.size());
    for (const Start& snake : level.snakes)
        targets.push_back(opening.safeStep(snake.body.back(), snake.heading));
    std::vector<Cell> heads;
    for (std::size_t seat = 0; seat < targets.size(); ++seat) {
        if (!targets[seat] || std::ranges::count(targets, targets[seat]) > 1)
            heads.push_back(level.snakes[seat].body.back());
    }
    const int count = static_cast<int>(heads.size());
    if (count == 0)
        return std::nullopt;
    return Problem{Problem::Kind::FatalFirstStep,
                   count == 1 ? tr("Un serpent se cogne dès son premier pas.")
                              : tr("%n serpents se cognent dès leur premier pas.", nullptr, count),
                   heads};
}

std::optional<Problem> LevelChecks::unreachableFood(const Level& level, const Reach& reach)
{
    std::vector<Cell> cells;
    for (const Food food : level.food) {
        if (!reach.has(food.cell))
            cells.push_back(food.cell);
    }
    if (cells.empty())
        return std::nullopt;
    return Problem{Problem::Kind::UnreachableFood, tr("Aucun serpent ne peut atteindre cette nourriture."), cells};
}

/// A snake grows by a cell with each food, unless it can shrink or pass under itself.
std::optional<Problem> LevelChecks::goalTooHigh(const Level& level, const Reach& reach)
{

    const auto serves = [&](FoodKind kind) { return std::ranges::count(level.food, kind, &Food::kind) > 0; };
    if (!level.goal || serves(FoodKind::Shrinking) || serves(FoodKind::Digging))
        return std::nullopt;
    const auto covered = std::ranges::count_if(level.snakes.front().body, [&](Cell cell) { return reach.has(cell); });
    const int best = (reach.area() - static_cast<int>(covered)) *
                     pointsOf(serves(FoodKind::Golden) ? FoodKind::Golden : FoodKind::Apple);
    if (*level.goal <= best)
        return std::nullopt;
    return Problem{Problem::Kind::GoalTooHigh,
                   tr("L’objectif est trop haut : faute de place, le score ne peut pas dépasser %1.").arg(best)};
}

} // namespace

std::vector<Problem> findProblems(const Level& level, std::span<const Cell> unpairedPortals)
{
    std::vector<Problem> problems;
    Level sound = level;
    for (Flaw& flaw : removeFlaws(sound))
        problems.push_back(LevelChecks::fromFlaw(std::move(flaw)));
    if (!unpairedPortals.empty())
        problems.push_back(LevelChecks::unpaired(unpairedPortals));
    std::erase_if(sound.snakes, [](const Start& snake) { return snake.body.empty(); });
    if (!isValidSize(sound.size) || sound.snakes.empty())
        return problems;

    const InitialBoard opening(sound);
    const Reach reach(sound, opening.terrain());
    for (const auto& problem : {LevelChecks::fatalFirstStep(sound, opening), LevelChecks::unreachableFood(sound, reach),
                                LevelChecks::goalTooHigh(sound, reach)}) {
        if (problem)
            problems.push_back(*problem);
    }
    return problems;
}

} // namespace recre::snake
