#pragma once

#include "core/games/snake/World.h"

#include <QStringList>

namespace recre::snake {

/// A level drawn as text. The first snake runs from `a`, its tail, through the alphabet, and a second one from `A`.
/// `#` is a wall, `~` ice, and two `%` a portal. The foods are `*`, `$` golden, `-` shrinking, `=` slowing, `+`
/// digging.
inline Level lettered(const QStringList& rows)
{
    Level level{.size = {static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}};
    std::vector<Cell> portalEnds;
    for (const Cell cell : level.size.cells()) {
        const QChar mark = rows[cell.y][cell.x];
        if (mark.isLetter()) {
            const std::size_t seat = mark.isUpper() ? 1 : 0;
            const std::size_t place = mark.toLower().unicode() - 'a';
            level.snakes.resize(std::max(level.snakes.size(), seat + 1));
            std::vector<Cell>& body = level.snakes[seat].body;
            body.resize(std::max(body.size(), place + 1));
            body[place] = cell;
        } else if (const qsizetype kind = QStringView(u"*$-=+").indexOf(mark); kind >= 0) {
            level.food.push_back({cell, allFoodKinds[kind]});
        } else if (mark != '.') {
            (mark == '#' ? level.walls : mark == '~' ? level.ice : portalEnds).push_back(cell);
        }
    }
    if (!portalEnds.empty())
        level.portals.push_back({portalEnds.at(0), portalEnds.at(1)});
    for (auto& [body, heading] : level.snakes) {
        if (body.size() > 1)
            heading = directionBetween(body[body.size() - 2], body.back()).value();
    }
    return level;
}

/// The snakes and the walls, drawn as for lettered(). Food is left out, as it comes back anywhere.
inline QStringList picture(const World& world)
{
    QStringList rows(world.size().height);
    for (const Cell cell : world.size().cells())
        rows[cell.y] += QStringView(u".#~%")[static_cast<int>(world.terrain()[cell])];
    for (std::size_t seat = 0; seat < world.snakes().size(); ++seat) {
        char16_t letter = seat == 0 ? u'a' : u'A';
        for (const Cell cell : world.snakes()[seat].body)
            rows[cell.y][cell.x] = letter++;
    }
    return rows;
}

/// `U`, `D`, `L` or `R`; anything else is straight on.
inline std::optional<Direction> turnOf(QChar letter)
{
    const qsizetype index = QStringView(u"UDLR").indexOf(letter);
    return index < 0 ? std::nullopt : std::optional(allDirections[index]);
}

/// One step for each letter. Returns the last report.
inline StepReport steer(World& world, const QString& first, const QString& second = {})
{
    StepReport report;
    for (qsizetype i = 0; i < first.size(); ++i)
        report = world.step({turnOf(first[i]), i < second.size() ? turnOf(second[i]) : std::nullopt});
    return report;
}

} // namespace recre::snake
