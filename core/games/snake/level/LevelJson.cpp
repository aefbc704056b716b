#include "core/games/snake/level/LevelJson.h"

#include "core/games/snake/level/Heading.h"
#include "core/games/snake/level/Soundness.h"
#include "core/play/JsonFields.h"
#include "core/play/UserError.h"

namespace recre::snake {
namespace {

QJsonArray toJson(Cell cell)
{
    return {cell.x, cell.y};
}

QJsonArray toJson(std::span<const Cell> cells)
{
    QJsonArray list;
    for (const Cell cell : cells)
        list.append(toJson(cell));
    return list;
}

/// Without its direction, a snake that faces an obstacle could be read as written head first.
QJsonObject toJson(const Start& snake, const InitialBoard& opening)
{
    QJsonObject object{{idOf(Key::Snake), toJson(snake.body)}};
    if (snake.heading != naturalHeading(snake.body) || opening.looksHeadFirst(snake.body))
        object[idOf(Key::Direction)] = recre::idOf(snake.heading, directionIds);
    return object;
}

void putList(QJsonObject& object, Key key, const QJsonArray& list)
{
    if (!list.isEmpty() || std::ranges::count(classicKeys, key) > 0)
        object[idOf(key)] = list;
}

void putSettings(QJsonObject& object, const Level& level)
{
    object[idOf(Key::Dimensions)] = recre::toJson(level.size);
    object[idOf(Key::Delay)] = level.delay;
    if (!level.name.isEmpty())
        object[idOf(Key::Name)] = level.name;
    if (level.wrap)
        object[idOf(Key::Wrap)] = true;
    if (level.speedUp)
        object[idOf(Key::SpeedUp)] = QJsonObject{{"step", level.speedUp->step}, {"floor", level.speedUp->floor}};
    for (const auto& [key, member] : countSettings) {
        if (const auto count = level.*member)
            object[idOf(key)] = *count;
    }
}

std::vector<Cell> cellsIn(const QJsonValue& list, const JsonFields& fields, Key key)
{
    if (!list.isArray())
        fields.refuse(idOf(key));
    std::vector<Cell> cells;
    for (const QJsonArray items = list.toArray(); const auto& item : items) {
        const QJsonArray pair = item.toArray();
        const Cell cell{pair.at(0).toInt(-1), pair.at(1).toInt(-1)};
        if (pair.size() != 2 || !GridSize{Level::maxSide, Level::maxSide}.contains(cell))
            fields.refuse(idOf(key));
        cells.push_back(cell);
    }
    return cells;
}

QJsonArray listOf(const JsonFields& fields, Key key)
{
    const bool isRequired = std::ranges::count(classicKeys, key) > 0;
    return isRequired || fields.has(idOf(key)) ? fields.array(idOf(key)) : QJsonArray();
}

std::vector<Cell> cellsOf(const JsonFields& fields, Key key)
{
    return cellsIn(listOf(fields, key), fields, key);
}

Start snakeOf(const JsonFields& fields)
{
    Start snake{.body = cellsOf(fields, Key::Snake)};
    const QString key = idOf(Key::Direction);
    snake.heading = fields.has(key) ? fields.choice<Direction>(key, directionIds) : naturalHeading(snake.body);
    return snake;
}

Level settingsOf(const JsonFields& fields)
{
    Level level{.size = fields.size(idOf(Key::Dimensions), Level::minSide, Level::maxSide),
                .delay = fields.integer(idOf(Key::Delay), Level::minDelay, Level::maxDelay),
                .wrap = fields.flag(idOf(Key::Wrap))};
    if (fields.has(idOf(Key::Name)))
        level.name = fields.text(idOf(Key::Name));
    if (fields.has(idOf(Key::SpeedUp))) {
        const JsonFields speedUp(fields.object(idOf(Key::SpeedUp)));
        level.speedUp = SpeedUp{speedUp.integer("step", 1, Level::maxDelay),
                                speedUp.integer("floor", Level::minDelay, Level::maxDelay)};
    }
    for (const auto& [key, member] : countSettings) {
        if (fields.has(idOf(key)))
            level.*member = fields.integer(idOf(key), 1, maxCount);
    }
    return level;
}

} // namespace

QJsonObject toJson(const Level& level)
{
    QJsonObject object;
    QJsonArray rivals;
    if (level.snakes.empty()) {
        putList(object, Key::Snake, {});
    } else {
        const InitialBoard opening(level);
        object = toJson(level.snakes.front(), opening);
        for (const Start& rival : std::span(level.snakes).subspan(1))
            rivals.append(toJson(rival, opening));
    }
    putList(object, Key::Rivals, rivals);
    putSettings(object, level);
    putList(object, Key::Walls, toJson(level.walls));
    putList(object, Key::Ice, toJson(level.ice));

    QJsonArray portals;
    for (const auto [first, second] : level.portals)
        portals.append(toJson(std::array{first, second}));
    putList(object, Key::Portals, portals);
    for (const FoodKind kind : allFoodKinds) {
        QJsonArray cells;
        for (const Food food : level.food) {
            if (food.kind == kind)
                cells.append(toJson(food.cell));
        }
        putList(object, keyOf(kind), cells);
    }
    return object;
}

Level levelFromJson(const QJsonObject& object)
{
    const JsonFields fields(object);
    Level level = settingsOf(fields);
    level.walls = cellsOf(fields, Key::Walls);
    level.ice = cellsOf(fields, Key::Ice);
    for (const FoodKind kind : allFoodKinds) {
        for (const Cell cell : cellsOf(fields, keyOf(kind)))
            level.food.push_back({cell, kind});
    }
    for (const QJsonArray portals = listOf(fields, Key::Portals); const auto& portal : portals) {
        const std::vector<Cell> ends = cellsIn(portal, fields, Key::Portals);
        if (ends.size() != 2)
            fields.refuse(idOf(Key::Portals));
        level.portals.push_back({ends[0], ends[1]});
    }
    level.snakes.push_back(snakeOf(fields));
    for (const QJsonArray rivals = listOf(fields, Key::Rivals); const auto& rival : rivals)
        level.snakes.push_back(snakeOf(JsonFields(rival.toObject())));

    if (const std::vector<Flaw> flaws = removeFlaws(level); !flaws.empty())
        throw UserError(flaws.front().cause());
    return level;
}

} // namespace recre::snake
