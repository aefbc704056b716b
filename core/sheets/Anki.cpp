#include "core/sheets/Anki.h"

#include <QHash>
#include <QRegularExpression>

namespace recre::sheets {
namespace {

QString characterOf(const QString& entity)
{
    static const QHash<QString, QString> named{
        {"nbsp", " "},   {"amp", "&"},    {"lt", "<"},    {"gt", ">"},    {"quot", "\""},
        {"apos", "'"},   {"rsquo", "’"},  {"laquo", "«"}, {"raquo", "»"}, {"oelig", "œ"},
        {"OElig", "Œ"},  {"szlig", "ß"},  {"lsquo", "‘"}, {"ldquo", "“"}, {"rdquo", "”"},
        {"hellip", "…"}, {"ndash", "–"},  {"mdash", "—"}, {"deg", "°"},   {"euro", "€"},
        {"iexcl", "¡"},  {"iquest", "¿"}, {"aelig", "æ"}, {"times", "×"}, {"divide", "÷"}};
    static const QHash<QString, QString> accents{{"grave", "\u0300"}, {"acute", "\u0301"}, {"circ", "\u0302"},
                                                 {"tilde", "\u0303"}, {"uml", "\u0308"},   {"cedil", "\u0327"}};
    if (entity.startsWith('#')) {
        const char32_t code = entity.startsWith("#x", Qt::CaseInsensitive) ? entity.sliced(2).toUInt(nullptr, 16)
                                                                           : entity.sliced(1).toUInt();
        if (code <= QChar::LastValidCodePoint && !QChar::isSurrogate(code))
            return QString::fromUcs4(&code, 1);
    }
    if (accents.contains(entity.sliced(1)))
        return entity.front() + accents[entity.sliced(1)];
    return named.value(entity, '&' + entity + ';');
}

} // namespace

AnkiHeader AnkiHeader::take(QString& text)
{
    static const QRegularExpression line(
        R"(\G\n*+#(separator|html|columns|tags|deck|notetype|if matches|(tags|deck|notetype|guid) column):(.*)\n)",
        QRegularExpression::CaseInsensitiveOption);
    static const QHash<QString, QString> separators{{"tab", "\t"},  {"comma", ","}, {"semicolon", ";"},
                                                    {"space", " "}, {"pipe", "|"},  {"colon", ":"}};
    AnkiHeader header;
    qsizetype end = 0;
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
        end = match.capturedEnd();
    }
    header.isPresent = end > 0;
    text.replace(0, end, QString(text.first(end).count('\n'), '\n'));
    return header;
}

bool looksLikeHtml(const QString& text)
{
    static const QRegularExpression markup(R"(</(?:b|i|u|div|span|font)>|<br ?/?>|<img |&nbsp;)");
    return text.contains(markup);
}

QString withoutHtml(QString cell)
{
    // Qt parses HTML only in its GUI module, which the command-line program does not link.
    static const QRegularExpression hidden(R"((?is)<(style|script|rt)\b.*?(?:</\1>|\z)|<!--.*?(?:-->|\z))");
    static const QRegularExpression lineBreak(R"((?i)</?(?:br|hr|div|p|li|tr|td)\b[^<>]*+>)");
    static const QRegularExpression tag(R"(</?[a-zA-Z][^<>]*+>)");
    static const QRegularExpression entity(R"(&(#[0-9]{1,7}|#[xX][[:xdigit:]]{1,6}|[a-zA-Z]{2,8});)");
    cell.remove(hidden).replace(lineBreak, " ").remove(tag);
    QString text;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : entity.globalMatch(cell)) {
        text += cell.sliced(copied, match.capturedStart() - copied) + characterOf(match.captured(1));
        copied = match.capturedEnd();
    }
    return text + cell.sliced(copied);
}

QString withoutAnkiTags(QString cell)
{
    static const QRegularExpression sound(R"(\[(?:sound|anki:play):[^\[\]]*+\]|\[\[type:[^\[\]]*+\]\])");
    static const QRegularExpression cloze(R"(\{\{c\d+::([^{}:]*+)(?:::[^{}]*+)?\}\})");
    return cell.replace(sound, " ").replace(cloze, "\\1");
}

} // namespace recre::sheets
