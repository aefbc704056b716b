#include "core/games/snake/editing/EditorState.h"

#include "core/games/snake/level/LevelJson.h"
#include "core/play/JsonFields.h"

#include <QJsonDocument>

namespace recre::snake {

Level EditorState::withSomeSnake() const
{
    EditableLevel drawing = editableLevel;
    if (drawing.outline().snakes.empty()) {
        auto cells = drawing.size().cells();
        const auto empty =
            std::ranges::find_if(cells, [&](Cell cell) { return drawing[cell] == EditableLevel::Square{}; });
        const std::vector body{empty == cells.end() ? Cell{} : *empty};
        drawing.erase(body);
        drawing.laySnake(0, {body});
    }
    return drawing.level();
}

QByteArray EditorState::encode() const
{
    QJsonArray lonePortals;
    for (const Cell cell : editableLevel.lonePortals())
        lonePortals.append(editableLevel.size().indexOf(cell));
    return QJsonDocument(QJsonObject{{"id", fileVersion.id},
                                     {"stamp", QString(fileVersion.stamp)},
                                     {"modified", isModified},
                                     {"level", toJson(withSomeSnake())},
                                     {"snakeIsLent", editableLevel.outline().snakes.empty()},
                                     {"lonePortals", lonePortals}})
        .toJson(QJsonDocument::Compact);
}

EditorState EditorState::decode(const QByteArray& bytes)
{
    const JsonFields fields(QJsonDocument::fromJson(bytes).object());
    const Level level = levelFromJson(fields.object("level"));
    EditorState work{EditableLevel(level),
                     {fields.text("id"), fields.has("stamp") ? fields.text("stamp").toLatin1() : QByteArray()},
                     fields.flag("modified")};
    if (fields.flag("snakeIsLent"))
        work.editableLevel.erase(level.snakes.front().body);
    for (const QJsonArray indices = fields.array("lonePortals"); const auto& index : indices)
        work.editableLevel.layLonePortal(level.size.cellAt(index.toInt(-1)));
    return work;
}

} // namespace recre::snake
