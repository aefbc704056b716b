#include "core/sheets/Anki.h"

#include <QHash>
#include <QRegularExpression>

namespace recre::sheets {

AnkiHeader AnkiHeader::take(QString& text)
{
    static const QRegularExpression line(
        R"(\G\n*+#(?:(separator|html|columns|tags|deck|notetype|if matches|(tags|deck|notetype|guid) column):)?(.*)\n)",
        QRegularExpression::CaseInsensitiveOption);
    static const QHash<QString, QString> separators{{"tab", "\t"},  {"comma", ","}, {"semicolon", ";"},
                                                    {"space", " "}, {"pipe", "|"},  {"colon", ":"}};
    AnkiHeader header;
    for (const QRegularExpressionMatch& match : line.globalMatch(text)) {
        const QString key = match.captured(1).toLower();
        const QString value = match.captured(3);
        const QString word = value.trimmed().toLower();
        if (key == "separator" && !value.isEmpty())
            header.separator = separators.value(word, value.first(1));
        else if (key == "html")
            header.isHtml = word == "true";
        else if (key == "columns")
            header.columnNames = value;
        else if (match.capturedLength(2) > 0 && word.toInt() > 0)
            header.ownColumns[word.toInt() - 1] = match.captured(2);
        header.isPresent = header.isPresent || !key.isEmpty();
    }
    // Anki takes any line that begins with # for a comment, and quotes a card that does.
    static const QRegularExpression comment("^#.*", QRegularExpression::MultilineOption);
    if (header.isPresent)
        text.remove(comment);
    return header;
}

QString withoutAnkiTags(QString cell)
{
    static const QRegularExpression sound(R"(\[(?:sound|anki:play):[^\[\]]*+\]|\[\[type:[^\[\]]*+\]\])");
    static const QRegularExpression cloze(R"(\{\{c\d+::([^{}:]*+)(?:::[^{}]*+)?\}\})");
    return cell.replace(sound, " ").replace(cloze, "\\1");
}

} // namespace recre::sheets
