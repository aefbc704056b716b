#pragma once

#include "core/games/snake/level/Soundness.h"
#include "core/play/Random.h"
#include "tests/core/play/Refused.h"

#include <QStringList>

namespace recre::snake {

inline constexpr QStringView headSigns = u"^v<>";
inline constexpr QStringView foodSigns = u"*GSLD";

/// A level drawn as text: # wall, ~ ice, @ the ends of a portal, * G S L D the foods, ^ v < > a head, o its body.
inline Level sketch(const QStringList& rows)
{
    Level level{.size = {static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}};
    const auto signAt = [&](Cell cell) { return level.size.contains(cell) ? rows[cell.y][cell.x] : QChar(); };
    std::vector<Cell> portalEnds;
    for (const Cell cell : level.size.cells()) {
        const QChar sign = signAt(cell);
        if (sign == '#' || sign == '~' || sign == '@')
            (sign == '#' ? level.walls : sign == '~' ? level.ice : portalEnds).push_back(cell);
        if (foodSigns.contains(sign))
            level.food.push_back({cell, allFoodKinds[foodSigns.indexOf(sign)]});
        if (!headSigns.contains(sign))
            continue;
        Start& snake = level.snakes.emplace_back(Start{{cell}, allDirections[headSigns.indexOf(sign)]});
        const Cell back = offset(opposite(snake.heading));
        while (signAt(snake.body.front() + back) == 'o')
            snake.body.insert(snake.body.begin(), snake.body.front() + back);
    }
    if (!portalEnds.empty())
        level.portals.push_back({portalEnds.at(0), portalEnds.at(1)});
    std::ranges::stable_sort(level.food, {}, &Food::kind);
    return level;
}

/// The rows that sketch() reads.
inline QStringList draw(const Level& level)
{
    QStringList rows(level.size.height, QString(level.size.width, '.'));
    const auto put = [&](const auto& cells, QChar sign) {
        for (const Cell cell : cells)
            rows[cell.y][cell.x] = sign;
    };
    put(level.ice, '~');
    put(level.walls, '#');
    for (const auto [first, second] : level.portals)
        put(std::array{first, second}, '@');
    for (const auto [cell, kind] : level.food)
        put(std::array{cell}, foodSigns[static_cast<int>(kind)]);
    for (const Start& snake : level.snakes) {
        put(snake.body, 'o');
        put(std::array{snake.body.back()}, headSigns[static_cast<int>(snake.heading)]);
    }
    return rows;
}

inline bool isSound(Level level)
{
    return removeFlaws(level).empty();
}

/// A small, crowded and sound level, with any mix of extensions.
inline Level randomLevel(Random& random)
{
    Level level{.size = {random.between(2, 12), random.between(2, 12)}, .delay = random.between(10, 5000)};
    const auto anyCell = [&] { return level.size.cellAt(random.below(level.size.area())); };
    const auto someCells = [&](int most) {
        std::vector<Cell> cells(random.chance(70) ? random.below(most + 1) : 0);
        std::ranges::generate(cells, anyCell);
        return cells;
    };
    level.walls = someCells(level.size.area() / 2);
    level.ice = someCells(20);
    for (const FoodKind kind : allFoodKinds) {
        for (const Cell cell : someCells(3))
            level.food.push_back({cell, kind});
    }
    for (const Cell cell : someCells(3))
        level.portals.push_back({cell, anyCell()});
    level.snakes.resize(random.between(1, maxSnakes));
    for (Start& snake : level.snakes) {
        snake = {{anyCell()}, random.pick(allDirections)};
        for (int cells = random.below(6); cells > 0; --cells)
            snake.body.insert(snake.body.begin(), snake.body.front() + offset(random.pick(allDirections)));
    }
    level.name = random.pick(std::array{"", " Forêt 🐍 ", "\"a\\b\" // %1\n\t\x01", "200", "```"});
    level.wrap = random.chance(30);
    if (random.chance(30))
        level.speedUp = SpeedUp{random.between(1, 5000), random.between(10, 5000)};
    for (const auto& [key, member] : countSettings)
        level.*member = random.chance(30) ? std::optional(random.between(1, maxCount)) : std::nullopt;

    removeFlaws(level);
    std::erase_if(level.snakes, [](const Start& snake) { return snake.body.empty(); });
    return level;
}

} // namespace recre::snake
