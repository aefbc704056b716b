#include "core/sheets/TextSheet.h"

#include "core/sheets/Anki.h"
#include "core/sheets/CleanWord.h"
#include "core/sheets/ListMarks.h"
#include "core/sheets/Markup.h"
#include "core/sheets/Separator.h"
#include "core/sheets/SheetBuilder.h"
#include "core/sheets/Splitter.h"

#include <QRegularExpression>

#include <algorithm>

namespace recre::sheets {
namespace {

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

/// Splits a text into rows at its semicolons, as Quizlet can export them. It is then a single line, unless a definition
/// has several.
void breakRows(QString& text, QStringList& notes)
{
    // A semicolon that is followed by a space is inside a definition.
    static const QRegularExpression endOfRow(";(?! )");
    static const QRegularExpression twoRowsInALine(R"(\t[^\t\n;]++;[^\t\n]++\t)");
    const QString whole = text.trimmed();
    const QStringList pieces = QString(whole).replace('\n', ' ').split(endOfRow, Qt::SkipEmptyParts);
    const auto hasSeveralTabs = [](const QString& piece) { return piece.count('\t') > 1; };
    if (pieces.size() < 2 ||
        (whole.contains('\n') && (!whole.contains(twoRowsInALine) || std::ranges::any_of(pieces, hasSeveralTabs))))
        return;
    QStringList ignored;
    const QString separator = Separator::guess(pieces.join('\n'), ignored);
    if (separator.isEmpty())
        return;
    // A piece with no separator is the end of the definition before it.
    const QRegularExpression pattern(Separator::of(separator).pattern);
    text.clear();
    for (const QString& piece : pieces)
        text += (text.isEmpty() ? "" : piece.contains(pattern) ? "\n" : ";") + piece;
    text += '\n';
    notes << Sheet::tr(
        "Le texte n’a pas une ligne par paire : chaque point-virgule est pris pour la fin d’une rangée.");
}

/// Blanks the headings of a list that was typed as in Markdown, such as `# Leçon 3 : les animaux`.
void dropHeadings(QString& text, QStringList& notes)
{
    static const QRegularExpression heading(R"(^#{1,6} ([^\s;,|=:][^\t;|\n]*+)$)", QRegularExpression::MultilineOption);
    const QRegularExpressionMatch first = heading.match(text);
    if (!first.hasMatch() || 2 * text.count(heading) >= text.count('\n'))
        return;
    notes << Sheet::tr("Les lignes qui commencent par #, comme « %1 », sont prises pour des titres.")
                 .arg(excerpt(first.captured(1)));
    text.remove(heading);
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

Sheet splitText(QString text, const std::optional<QString>& chosenSeparator)
{
    QStringList notes;
    const AnkiHeader anki = AnkiHeader::take(text);
    const std::optional<QString> declared = anki.separator ? anki.separator : takeDeclaredSeparator(text);
    if (!declared && chosenSeparator != ";")
        breakRows(text, notes);
    if (!declared && !chosenSeparator)
        breakWords(text, notes);
    if (!declared && !anki.isPresent) {
        dropHeadings(text, notes);
        dropListMarks(text, chosenSeparator == "\t", notes);
    }
    const QString separator = chosenSeparator ? *chosenSeparator : declared ? *declared : Separator::guess(text, notes);

    SheetBuilder builder;
    const Quotes quotes = anki.isPresent ? Quotes::AroundCells : quotesIn(text, separator);
    for (const auto& [number, cells, hasOpenQuote] : splitLines(text, separator, quotes)) {
        for (int column = 0; column < cells.size() && !builder.isRefused(); ++column) {
            const QString& cell = cells[column];
            if (!anki.ownColumns.contains(column))
                builder.put(
                    number, column,
                    withoutAnkiTags(anki.isHtml.value_or(looksLikeHtml(cell)) ? withoutHtml(cell) : withoutBold(cell)));
        }
        if (hasOpenQuote)
            notes << Sheet::tr("Ligne %1, un guillemet n’est pas refermé : il fait partie du mot.").arg(number);
    }
    Sheet sheet = builder.finish();
    sheet.form.separator = separator;
    sheet.notes = notes;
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
