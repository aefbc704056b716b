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
    /// Still joined by the separator.
    QString columnNames;
    /// The columns that hold Anki's own data, with its word for each.
    QMap<int, QString> ownColumns;

    /// Leaves its lines empty, so that the others keep their numbers.
    static AnkiHeader take(QString& text);
};

/// Older exports have no header to say so.
bool looksLikeHtml(const QString& text);
QString withoutHtml(QString cell);
/// Without sounds, and with each cloze as its answer.
QString withoutAnkiTags(QString cell);

} // namespace recre::sheets
