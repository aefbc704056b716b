#pragma once

#include "core/decks/ListReading.h"

class QMimeData;

namespace recre::memory {

/// A word list opened or pasted in PairsDialog, kept to be parsed again with other choices. Parsing throws a UserError.
struct ListSource {
    QByteArray bytes;
    /// The name of the opened file; empty for pasted text.
    QString fileName;
    ListChoices choices;
    /// The lines of `bytes` above what was copied.
    int linesAbove = 0;
    ListReading reading = ListReading::read(bytes, choices);

    static ListSource fromFile(const QString& path);
    static ListSource fromClipboard(const QMimeData& copied);

    bool isPasted() const { return fileName.isEmpty(); }
    std::vector<WordPair> rows() const;
};

/// The lines of what was copied, empty lines included. Empty if it has several columns. Throws a UserError.
std::optional<QStringList> pastedColumn(const QMimeData& copied);

} // namespace recre::memory
