#include "core/sheets/TextSheet.h"

#include "core/play/Files.h"
#include "core/play/UserError.h"
#include "core/sheets/Anki.h"
#include "core/sheets/CleanWord.h"
#include "core/sheets/ListMarks.h"
#include "core/sheets/Separator.h"
#include "core/sheets/Splitter.h"

#include <QRegularExpression>

#include <algorithm>

namespace recre::sheets {
namespace {

QString decode(const QByteArray& bytes, Sheet& sheet)
{
    static const QRegularExpression endPadding(R"((?<![\x00\x1A])[\x00\x1A]++\z)");
    static const QRegularExpression unassigned(R"([\x80-\x9F])");
    const bool isGuessed = !sheet.form.encoding;
    const QString encoding = isGuessed ? Files::encodingOf(bytes) : sheet.form.encoding.value();
    sheet.form.encoding = encoding;
    QString text = Files::decodeText(bytes, encoding).remove(endPadding);
    if (encoding == Files::legacyEncoding) {
        // These control codes are letters in other encodings, and would otherwise be dropped silently.
        text.replace(unassigned, QChar(QChar::ReplacementCharacter));
        if (isGuessed)
            sheet.notes << Sheet::tr(
                "Le fichier n’est pas en Unicode : il est lu en Windows-1252. Si les accents sont faux, choisissez un autre encodage.");
    }
    const QList<QStringView> lines = QStringView(text).split('\n', Qt::SkipEmptyParts);
    if (!text.isValidUtf16() || std::ranges::count_if(lines, isGarbled) * 2 > lines.size())
        throw UserError(Sheet::tr("ce n’est pas un fichier de texte, ou il a un autre encodage"));
    return text + '\n';
}

/// Parses Excel's « sep=; » line and blanks it, so that the other lines keep their numbers.
std::optional<QString> takeDeclaredSeparator(QString& text)
{
    static const QRegularExpression declaration(R"re(\A\s*+("?sep=([^"\n])"?[;,\h]*)\n)re",
                                                QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = declaration.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    QString separator = match.captured(2);
    text.remove(match.capturedStart(1), match.capturedLength(1));
    return separator;
}

/// Splits a single line into rows at its semicolons, as Quizlet can export them.
void breakRows(QString& text, QStringList& notes)
{
    // A semicolon that is followed by a space is inside a definition.
    static const QRegularExpression endOfRow(";(?! )");
    const QString line = text.trimmed();
    if (line.contains('\n'))
        return;
    const QStringList rows = line.split(endOfRow, Qt::SkipEmptyParts);
    QStringList ignored;
    if (rows.size() < 2 || Separator::guess(rows.join('\n'), ignored).isEmpty())
        return;
    text = rows.join('\n') + '\n';
    notes << Sheet::tr("Le texte n’a qu’une ligne : chaque point-virgule est pris pour la fin d’une rangée.");
}

/// Splits a one-line spelling list, such as `maison, école, jardin`, into rows.
void breakWords(QString& text, QStringList& notes)
{
    static const QRegularExpression endOfWord("[,;] ");
    constexpr int fewestWords = 3;
    QString line = text.trimmed();
    QStringList ignored;
    if (line.contains('\n') || line.count(endOfWord) + 1 < fewestWords ||
        !QStringList{",", ";"}.contains(Separator::guess(line, ignored)))
        return;
    text = line.replace(endOfWord, "\n") + '\n';
    notes << Sheet::tr(
        "Le texte n’a qu’une ligne : chaque virgule ou point-virgule est pris pour la fin d’une rangée.");
}

/// Removes Markdown's bold markers from around a whole cell.
QString withoutBold(QString cell)
{
    static const QRegularExpression bold(R"(\A\s*+\*\*([^*]++)\*\*\s*+\z)");
    return cell.contains("**") ? cell.replace(bold, "\\1") : cell;
}

} // namespace

Sheet readTextSheet(const QByteArray& bytes, const TextForm& chosen)
{
    if (bytes.size() > maxTextMegabytes * Files::megabyte)
        throw UserError(Sheet::tr("la liste dépasse la limite de %1 Mo").arg(maxTextMegabytes));
    Sheet sheet;
    sheet.form = chosen;
    QString text = decode(bytes, sheet);
    const AnkiHeader anki = AnkiHeader::take(text);
    const std::optional<QString> declared = anki.separator ? anki.separator : takeDeclaredSeparator(text);
    if (!declared && chosen.separator != ";")
        breakRows(text, sheet.notes);
    if (!declared && !chosen.separator)
        breakWords(text, sheet.notes);
    if (!declared && !anki.isPresent)
        dropListMarks(text, chosen.separator == "\t", sheet.notes);
    const QString separator = chosen.separator ? *chosen.separator
                              : declared       ? *declared
                                               : Separator::guess(text, sheet.notes);
    sheet.form.separator = separator;

    const bool isHtml = anki.isHtml.value_or((anki.isPresent || separator == "\t") && looksLikeHtml(text));
    for (const auto& [number, cells, hasOpenQuote] : splitLines(text, separator)) {
        for (int column = 0; column < cells.size(); ++column) {
            if (!anki.ownColumns.contains(column))
                sheet.put(number, column,
                          withoutAnkiTags(isHtml ? withoutHtml(cells[column]) : withoutBold(cells[column])));
        }
        if (hasOpenQuote)
            sheet.notes << Sheet::tr("Ligne %1, un guillemet n’est pas refermé : il fait partie du mot.").arg(number);
    }
    if (anki.isPresent) {
        QMap<int, QString>& names = sheet.columnNames.emplace();
        for (int column = 0; const QString& name : anki.columnNames.split(separator.isEmpty() ? "\n" : separator))
            names[column++] = cleanWord(name);
    }
    for (const auto& [column, name] : anki.ownColumns.asKeyValueRange())
        sheet.notes << Sheet::tr("La colonne %1 (« %2 ») est ignorée.").arg(column + 1).arg(name);
    return sheet;
}

} // namespace recre::sheets
