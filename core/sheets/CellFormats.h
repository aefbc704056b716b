#pragma once

#include "core/sheets/NumberFormat.h"
#include "core/sheets/SheetBuilder.h"

namespace recre::sheets {

/// The number formats of an Excel workbook, old or new, by which it shows the values of its cells.
class CellFormats {
public:
    struct Cell {
        int line = 0;
        int column = 0;
        /// An index among the calls to addStyle().
        int style = 0;
    };

    void setDateSystem(DateSystem dates) { m_dates = dates; }
    void addCode(int formatId, const QString& code);
    void addStyle(int formatId);

    void putNumber(SheetBuilder& sheet, Cell cell, double value) const;
    /// `text` is a date or a time of ISO 8601, as strict workbooks store them.
    void putDate(SheetBuilder& sheet, Cell cell, const QString& text) const;
    void putText(SheetBuilder& sheet, Cell cell, const QString& text) const;
    static void putTruth(SheetBuilder& sheet, Cell cell, bool isTrue);

private:
    const NumberFormat& formatOf(Cell cell) const;

    DateSystem m_dates = DateSystem::From1900AsExcel;
    std::map<int, NumberFormat> m_formats{{0, NumberFormat()}};
    /// The id of each style's format.
    QList<int> m_styles;
};

} // namespace recre::sheets
