#pragma once

#include "core/sheets/Sheet.h"

#include <bitset>
#include <map>
#include <set>

namespace recre::sheets {

/// Collects the cells of a table as a reader finds them, in any order, and makes the Sheet that its program shows.
class SheetBuilder {
    Q_DECLARE_TR_FUNCTIONS(SheetBuilder)

public:
    /// Why a cell is not as it was shown.
    enum class Problem : std::uint8_t { UnsavedFormula, UnknownFormat };

    explicit SheetBuilder(const QString& name = {});

    /// Does nothing once isRefused().
    void put(int line, int column, const QString& text);
    /// Makes a cell apply to each of the lines below it, down to `lastLine`.
    void merge(int line, int column, int lastLine) { m_merges.push_back({line, column, lastLine}); }
    void hideLine(int line) { m_hiddenLines.insert(line); }
    void hideColumns(int first, int last);
    void markHeader(int line) { m_sheet.headerLine = m_sheet.headerLine.value_or(line); }
    void report(Problem problem, int line, int column) { m_problems[problem].push_back({line, column}); }
    /// Whether the table is past a size limit.
    bool isRefused() const { return !m_sheet.refusal.isEmpty(); }

    Sheet finish();

private:
    struct Place {
        int line = 0;
        int column = 0;
    };
    struct Merge {
        int line = 0;
        int column = 0;
        int lastLine = 0;
    };

    bool isHidden(Place place) const;
    void spreadMerges();
    void takeVisibleRows();
    void noteProblems();

    Sheet m_sheet;
    std::map<int, QMap<int, QString>> m_lines;
    std::vector<Merge> m_merges;
    std::set<int> m_hiddenLines;
    std::bitset<Sheet::maxColumns> m_hiddenColumns;
    std::map<Problem, std::vector<Place>> m_problems;
};

} // namespace recre::sheets
