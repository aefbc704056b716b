#include "core/games/snake/level/Keys.h"
#include "core/games/snake/level/LevelJson.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace recre::snake {
namespace {

constexpr int lineWidth = 100;

QByteArray onOneLine(const QJsonValue& value)
{
    if (value.isDouble())
        return QByteArray::number(value.toInt());
    QByteArrayList parts;
    if (value.isArray()) {
        for (const QJsonArray items = value.toArray(); const auto& item : items)
            parts << onOneLine(item);
        return '[' + parts.join(", ") + ']';
    }
    if (value.isObject()) {
        // Backwards, so that "snake" comes before its "direction" and "step" before its "floor".
        for (const QJsonObject object = value.toObject(); const QString& key : object.keys())
            parts.prepend('"' + key.toUtf8() + "\": " + onOneLine(object[key]));
        return '{' + parts.join(", ") + '}';
    }
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

/// A list that is too long for its key's line gets lines of its own, each as full as it can be.
QByteArray layOut(const QByteArray& key, const QJsonValue& value)
{
    const QByteArray start = "  \"" + key + "\": ";
    if (!value.isArray())
        return start + onOneLine(value);
    QByteArrayList lines;
    for (const QJsonArray items = value.toArray(); const auto& item : items) {
        const QByteArray text = onOneLine(item);
        if (lines.isEmpty() || lines.last().size() + text.size() + qstrlen("    , ,") > lineWidth)
            lines << text;
        else
            lines.last() += ", " + text;
    }
    if (lines.size() <= 1 && start.size() + lines.value(0).size() + qstrlen("[],") <= lineWidth)
        return start + '[' + lines.value(0) + ']';
    return start + "[\n    " + lines.join(",\n    ") + "\n  ]";
}

} // namespace

QByteArray writeLevel(const Level& level)
{
    const QJsonObject object = toJson(level);
    QByteArrayList members;
    for (const char* key : keyIds) {
        if (object.contains(key))
            members << layOut(key, object[key]);
    }
    return "{\n" + members.join(",\n") + "\n}\n";
}

} // namespace recre::snake
