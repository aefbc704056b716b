#pragma once

#include <QMap>
#include <QStringList>

#include <optional>

namespace recre::sheets {

/// The `#` lines at the top of Anki's text export.
struct AnkiHeader {
    bool isPresent = false;
    std::optional<QString> separator;
    std::optional<bool> isHtml;
    /// The column names, still joined by the separator.
    QString columnNames;
    /// The columns that hold Anki's own data, with Anki's name for each.
    QMap<int, QString> ownColumns;

    /// Parses the header and blanks its lines and the comments in `text`, so that the other lines keep their numbers.
    static AnkiHeader take(QString& text);
};

/// The cell without sound tags, and with each cloze replaced by its answer.
QString withoutAnkiTags(QString cell);

} // namespace recre::sheets
