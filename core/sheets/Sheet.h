#pragma once

#include <QCoreApplication>
#include <QMap>
#include <QStringList>

#include <optional>
#include <vector>

namespace recre::sheets {

/// How a text file is split into cells. Unset fields are guessed.
struct TextForm {
    /// Empty for a single column.
    std::optional<QString> separator;
    /// The IANA name of the encoding.
    std::optional<QString> encoding;
};

/// The non-empty cells of a table, from any file format: the result of readSheet(). Columns count from 0.
class Sheet {
    Q_DECLARE_TR_FUNCTIONS(Sheet)

public:
    static constexpr int maxRows = 10'000;
    static constexpr int maxColumns = 256;
    /// The size limit for a workbook and for each of its parts, which may hold pictures and other sheets.
    static constexpr int maxMegabytes = 16;

    struct Row {
        /// The line number from 1, as a text editor or a spreadsheet counts.
        int line = 0;
        /// The cells by column; never empty. Each has been through cleanWord(), unless isGarbled().
        QMap<int, QString> cells;
    };

    std::vector<Row> rows;
    /// Set, even if empty, when the format stores column names separately: no row is then a header.
    std::optional<QMap<int, QString>> columnNames;
    /// The separator and encoding that were used. Unset for a workbook.
    TextForm form;
    /// Sentences that tell the user what was guessed or left out.
    QStringList notes;

    /// Adds a cell. Lines must come in order. Throws a UserError past a size limit.
    void put(int line, int column, const QString& text);

private:
    /// The total size of the cells, capped because a few bytes of a workbook can repeat a cell without end.
    qsizetype m_totalSize = 0;
};

} // namespace recre::sheets
