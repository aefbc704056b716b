#include "core/sheets/Sheet.h"

#include "core/play/UserError.h"
#include "core/sheets/CleanWord.h"

namespace recre::sheets {

void Sheet::put(int line, int column, const QString& text)
{
    constexpr qsizetype cellOverhead = 8;
    constexpr qsizetype maxTotalSize = 4'000'000;
    constexpr qsizetype longestCell = 400;
    if (text.isEmpty())
        return;
    if (m_totalSize += cellOverhead + text.size(); m_totalSize > maxTotalSize)
        throw UserError(tr("la liste contient trop de texte"));
    const QString word = isGarbled(text) ? text.simplified() : cleanWord(text);
    if (word.isEmpty())
        return;
    if (column >= maxColumns)
        throw UserError(tr("ligne %1, la liste dépasse la limite de %2 colonnes").arg(line).arg(maxColumns));
    if (rows.empty() || rows.back().line != line)
        rows.push_back({.line = line});
    if (std::ssize(rows) > maxRows)
        throw UserError(tr("la liste dépasse la limite de %1 lignes").arg(maxRows));
    rows.back().cells[column] = excerpt(word, longestCell);
}

} // namespace recre::sheets
