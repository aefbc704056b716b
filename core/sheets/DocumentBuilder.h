#pragma once

#include "core/sheets/SheetBuilder.h"

namespace recre::sheets {

/// Makes the Workbook of a document: a sheet for each table, and a last one for the lines outside them.
class DocumentBuilder {
    Q_DECLARE_TR_FUNCTIONS(DocumentBuilder)

public:
    /// The limit on tables, lists and frames inside one another.
    static constexpr int maxDepth = 100;
    /// Throws a UserError if `depth` is past that limit.
    static void checkDepth(qsizetype depth);

    /// Each line break in `text` starts a new line.
    void addParagraph(const QString& text) { m_text += text + '\n'; }
    void addHeading(const QString& text);
    /// A table with no text is left out. Throws a UserError past a limit.
    void addTable(SheetBuilder& table);

    /// `separator` is the one chosen for the lines, if any.
    Workbook finish(const std::optional<QString>& separator);

private:
    Workbook m_book;
    QString m_text;
    QStringList m_headings;
};

} // namespace recre::sheets
