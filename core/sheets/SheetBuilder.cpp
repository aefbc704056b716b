#include "core/sheets/SheetBuilder.h"

#include "core/sheets/CleanWord.h"

namespace recre::sheets {

SheetBuilder::SheetBuilder(const QString& name) : m_sheet{.name = excerpt(cleanWord(name))} {}

void SheetBuilder::put(int line, int column, const QString& text)
{
    // The size is capped because a few bytes of a workbook can repeat a cell without end.
    constexpr qsizetype cellOverhead = 8;
    constexpr qsizetype maxSize = 4'000'000;
    constexpr qsizetype longestCell = 400;
    if (text.isEmpty() || isRefused())
        return;
    if (m_sheet.size += cellOverhead + text.size(); m_sheet.size > maxSize)
        m_sheet.refusal = tr("la liste contient trop de texte");
    const QString word = isGarbled(text) ? text.simplified() : cleanWord(text);
    if (word.isEmpty())
        return;
    m_lines[line][column] = excerpt(word, longestCell);
    if (column >= Sheet::maxColumns)
        m_sheet.refusal = tr("ligne %1, la liste dépasse la limite de %2 colonnes").arg(line).arg(Sheet::maxColumns);
    if (std::ssize(m_lines) > Sheet::maxRows)
        m_sheet.refusal = tr("la liste dépasse la limite de %1 lignes").arg(Sheet::maxRows);
}

void SheetBuilder::hideColumns(int first, int last)
{
    for (int column = std::max(0, first); column <= std::min(last, Sheet::maxColumns - 1); ++column)
        m_hiddenColumns.set(column);
}

Sheet SheetBuilder::finish()
{
    spreadMerges();
    if (!isRefused()) {
        takeVisibleRows();
        noteProblems();
    }
    return m_sheet;
}

bool SheetBuilder::isHidden(Place place) const
{
    return m_hiddenLines.contains(place.line) || (place.column < Sheet::maxColumns && m_hiddenColumns[place.column]);
}

void SheetBuilder::spreadMerges()
{
    for (const auto& [line, column, lastLine] : m_merges) {
        auto row = m_lines.find(line);
        if (row == m_lines.end() || !row->second.contains(column))
            continue;
        const QString text = row->second.value(column);
        // A line that has no cell of its own would only repeat the one above.
        for (++row; row != m_lines.end() && row->first <= lastLine && !isRefused(); ++row)
            put(row->first, column, text);
    }
}

void SheetBuilder::takeVisibleRows()
{
    int hiddenLines = 0;
    std::set<int> hiddenColumns;
    for (auto& [line, cells] : m_lines) {
        if (m_hiddenLines.contains(line)) {
            ++hiddenLines;
            continue;
        }
        for (const int column : cells.keys()) {
            if (m_hiddenColumns[column] && cells.remove(column) > 0)
                hiddenColumns.insert(column);
        }
        if (!cells.isEmpty())
            m_sheet.rows.push_back({line, cells});
    }
    if (hiddenLines > 0)
        m_sheet.notes << tr("%n lignes masquées sont ignorées.", nullptr, hiddenLines);
    for (const int column : hiddenColumns)
        m_sheet.notes << tr("La colonne %1 est masquée : elle est ignorée.").arg(column + 1);
}

void SheetBuilder::noteProblems()
{
    for (auto& [problem, places] : m_problems) {
        std::erase_if(places, std::bind_front(&SheetBuilder::isHidden, this));
        const auto count = static_cast<int>(places.size());
        if (count == 0)
            continue;
        const QString note =
            problem == Problem::UnsavedFormula
                ? tr("%n formules n’ont pas de résultat enregistré, et restent vides (ligne %1, colonne %2). Ouvrez le fichier dans un tableur, et enregistrez-le.",
                     nullptr, count)
                : tr("%n nombres ont un format que Récré ne connaît pas, et sont donnés sans lui (ligne %1, colonne %2).",
                     nullptr, count);
        m_sheet.notes << note.arg(places.front().line).arg(places.front().column + 1);
    }
}

} // namespace recre::sheets
