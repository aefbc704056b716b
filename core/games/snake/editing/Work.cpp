#include "core/games/snake/editing/Work.h"

#include "core/games/snake/level/LevelJson.h"
#include "core/play/Fields.h"

#include <QJsonDocument>

namespace recre::snake {

Level Work::withSomeSnake() const
{
    Blueprint drawing = blueprint;
    if (drawing.outline().snakes.empty()) {
        auto cells = drawing.size().cells();
        const auto empty = std::ranges::find_if(cells, [&](Cell cell) { return drawing[cell] == Blueprint::Square{}; });
        const std::vector body{empty == cells.end() ? Cell{} : *empty};
        drawing.erase(body);
        drawing.laySnake(0, {body});
    }
    return drawing.level();
}

QByteArray Work::encode() const
{
    QJsonArray lonePortals;
    for (const Cell cell : blueprint.lonePortals())
        lonePortals.append(blueprint.size().indexOf(cell));
    return QJsonDocument(QJsonObject{{"id", ticket.id},
                                     {"stamp", QString(ticket.stamp)},
                                     {"modified", isModified},
                                     {"level", toJson(withSomeSnake())},
                                     {"snakeIsLent", blueprint.outline().snakes.empty()},
                                     {"lonePortals", lonePortals}})
        .toJson(QJsonDocument::Compact);
}

Work Work::decode(const QByteArray& bytes)
{
    const Fields fields(QJsonDocument::fromJson(bytes).object());
    const Level level = levelFromJson(fields.object("level"));
    Work work{Blueprint(level),
              {fields.text("id"), fields.has("stamp") ? fields.text("stamp").toLatin1() : QByteArray()},
              fields.flag("modified")};
    if (fields.flag("snakeIsLent"))
        work.blueprint.erase(level.snakes.front().body);
    for (const QJsonArray indices = fields.array("lonePortals"); const auto& index : indices)
        work.blueprint.layLonePortal(level.size.cellAt(index.toInt(-1)));
    return work;
}

} // namespace recre::snake
