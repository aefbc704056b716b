#pragma once

#include <QCoreApplication>
#include <QMap>
#include <QStringList>

#include <optional>
#include <vector>

namespace recre::sheets {

/// How text is cut into cells. What is not given is guessed.
struct TextForm {
    /// Empty for a single column.
    std::optional<QString> separator;
    /// An IANA name.
    std::optional<QString> encoding;
};

/// The filled cells of a table, whatever file they came from. Columns count from 0.
class Sheet {
    Q_DECLARE_TR_FUNCTIONS(Sheet)

public:
    static constexpr int maxRows = 10'000;
    static constexpr int maxColumns = 256;
    /// For a workbook and for each of its parts, which may hold pictures and other sheets.
    static constexpr int maxMegabytes = 16;

    struct Row {
        /// From 1, as a text editor or a spreadsheet counts.
        int line = 0;
        /// Never empty. They are clean words, unless they are garbled.
        QMap<int, QString> cells;
    };

    std::vector<Row> rows;
    /// Given if the format has a place for them, even an empty one: no row is then a header.
    std::optional<QMap<int, QString>> columnNames;
    /// As it was read. A workbook has none.
    TextForm form;
    /// Sentences on what was guessed or left out.
    QStringList notes;

    /// Lines must come in order. Throws a UserError past a limit.
    void put(int line, int column, const QString& text);

private:
    /// A few bytes of a workbook can repeat a cell without end.
    qsizetype m_weight = 0;
};

} // namespace recre::sheets
