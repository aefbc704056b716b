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

/// The non-empty cells of a sheet or of a document's table, as their program shows them. Columns count from 0.
struct Sheet {
    Q_DECLARE_TR_FUNCTIONS(Sheet)

public:
    static constexpr int maxRows = 20'000;
    static constexpr int maxColumns = 256;

    struct Row {
        /// The line number from 1, as a text editor or a spreadsheet counts.
        int line = 0;
        /// The cells by column; never empty. Each has been through cleanWord(), unless isGarbled().
        QMap<int, QString> cells;
    };

    /// Empty for a text file.
    QString name;
    std::vector<Row> rows;
    /// Set, even if empty, when the format stores column names separately: no row is then a header.
    std::optional<QMap<int, QString>> columnNames;
    /// The line that the document styles as a header, if any.
    std::optional<int> headerLine;
    /// The separator and the encoding that were used, if they can be chosen.
    TextForm form;
    /// Sentences that tell the user what was guessed or left out.
    QStringList notes;
    /// Why the sheet has no rows, if it is past a limit. The other sheets of its file can still be read.
    QString refusal;
    /// The amount of text that was read, as SheetBuilder counts it.
    qsizetype size = 0;
};

/// The visible sheets or the tables of a file, in order: the result of readWorkbook().
class Workbook {
public:
    /// The size limit for a file, and for each of its parts once unpacked.
    static constexpr int maxMegabytes = 16;
    static constexpr int maxSheets = 200;

    /// Throws a UserError past a limit.
    void add(Sheet sheet);
    void addHidden(const QString& name);

    const std::vector<Sheet>& sheets() const { return m_sheets; }
    QStringList names() const;
    /// The sheet at that index, with the notes on the whole file. Throws a UserError if there is none, or it is
    /// refused.
    Sheet sheet(int index) const;

    /// Sentences that tell the user what was guessed or left out, whatever the sheet.
    QStringList notes;
    /// The encoding that was used, if the file is text.
    std::optional<QString> encoding;

private:
    std::vector<Sheet> m_sheets;
    qsizetype m_size = 0;
};

[[noreturn]] void refuseAsDamaged();

} // namespace recre::sheets
