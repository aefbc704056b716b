#include "app/games/memory/decks/ListSource.h"

#include "app/kit/widgets/Clipboard.h"
#include "core/play/Files.h"
#include "core/play/UserError.h"
#include "core/sheets/SheetReader.h"

#include <QFileInfo>
#include <QMimeData>
#include <QRegularExpression>

namespace recre::memory {
namespace {

/// Calc's copy leaves the cells where they were in its sheet. Its plain text tells how many empty lines were copied.
int linesAboveCopy(const sheets::Sheet& sheet, const QMimeData& copied)
{
    static const QRegularExpression blankStart(R"(\A\s*+)");
    const auto blankLines = static_cast<int>(blankStart.match(copied.text()).captured().count('\n'));
    return sheet.rows.empty() ? 0 : std::max(0, sheet.rows.front().line - 1 - blankLines);
}

} // namespace

ListSource ListSource::fromFile(const QString& path)
{
    ListSource source{.bytes = Files::read(path, sheets::Workbook::maxMegabytes),
                      .fileName = QFileInfo(path).fileName()};
    // Only a list with too few rows is rejected here: with enough, other ListChoices may still find the pairs.
    if (std::ssize(source.reading.rows) < Deck::minPairs && source.reading.sheetNames.size() < 2)
        PairList::check(source.reading.rows).requireCount();
    return source;
}

ListSource ListSource::fromClipboard(const QMimeData& copied)
{
    if (const QByteArray page = richListIn(copied); !page.isEmpty())
        return {.bytes = page,
                .choices = {.form = {.encoding = "UTF-8"}},
                .linesAbove = linesAboveCopy(sheets::readWorkbook(page).sheet(0), copied)};
    const QString text = copied.text();
    // A spreadsheet copies tabs between its columns, so these commas are decimal.
    static const QRegularExpression numbers(R"(\A[-\d, \r\n]*+\z)");
    const auto separator = text.contains(numbers) ? std::optional(QString()) : std::nullopt;
    return {.bytes = text.toUtf8(), .choices = {.form = {.separator = separator, .encoding = "UTF-8"}}};
}

std::vector<WordPair> ListSource::rows() const
{
    if (!isPasted() || reading.columnLabels.size() != 1 || reading.lines.back() - linesAbove > Deck::maxPairs ||
        reading.lines.front() <= linesAbove)
        return reading.rows;
    // Each word keeps its line, so that a second column can be pasted beside them.
    std::vector<WordPair> rows(reading.lines.back() - linesAbove);
    for (std::size_t i = 0; i < reading.rows.size(); ++i)
        rows[reading.lines[i] - 1 - linesAbove] = reading.rows[i];
    return rows;
}

std::optional<QStringList> pastedColumn(const QMimeData& copied)
{
    const QByteArray page = richListIn(copied);
    if (page.isEmpty() && copied.text().trimmed().contains('\t'))
        return std::nullopt;
    const sheets::Sheet sheet =
        sheets::readWorkbook(page.isEmpty() ? copied.text().toUtf8() : page, {QString(), "UTF-8"}).sheet(0);
    if (wordsByColumn(sheet.rows).size() > 1)
        return std::nullopt;
    const int linesAbove = linesAboveCopy(sheet, copied);
    QStringList words;
    for (const auto& [line, cells] : sheet.rows) {
        if (line - linesAbove > sheets::Sheet::maxRows)
            throw UserError(sheets::Sheet::tr("la liste dépasse la limite de %1 lignes").arg(sheets::Sheet::maxRows));
        words.resize(line - 1 - linesAbove);
        words << cells.first();
    }
    return words;
}

} // namespace recre::memory
