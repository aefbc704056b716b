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

    /// Parses the header and blanks its lines in `text`, so that the other lines keep their numbers.
    static AnkiHeader take(QString& text);
};

/// Guesses whether the text is HTML, for older exports that have no header to say so.
bool looksLikeHtml(const QString& text);
QString withoutHtml(QString cell);
/// The cell without sound tags, and with each cloze replaced by its answer.
QString withoutAnkiTags(QString cell);

} // namespace recre::sheets
