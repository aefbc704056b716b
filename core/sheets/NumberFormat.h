#pragma once

#include "core/sheets/DateText.h"

namespace recre::sheets {

/// The number format of a cell of an Excel workbook.
class NumberFormat {
public:
    /// An empty code is the General format.
    explicit NumberFormat(const QString& code = {}) : m_sections(parseFormatCode(code)) {}
    /// One of the formats that workbooks give by id only. Those that depend on the country are not understood.
    static NumberFormat builtIn(int id);

    /// A number as the cell shows it, in the player's language. Empty if the format is not understood.
    std::optional<QString> show(double value, DateSystem dates) const;
    QString show(const QString& text) const;
    bool isDate() const { return m_sections.front().isDate(); }

private:
    std::vector<FormatSection> m_sections;
};

} // namespace recre::sheets
