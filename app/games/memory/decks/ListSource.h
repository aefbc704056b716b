#pragma once

#include "core/decks/ListReading.h"

namespace recre::memory {

/// A word list opened or pasted in PairsDialog, kept to be parsed again with other choices. Parsing throws a UserError.
struct ListSource {
    QByteArray bytes;
    /// The name of the opened file; empty for pasted text.
    QString fileName;
    ListChoices choices;
    ListReading reading = ListReading::read(bytes, choices);

    static ListSource fromFile(const QString& path);
    static ListSource fromText(const QString& text);

    bool isPasted() const { return fileName.isEmpty(); }
    std::vector<WordPair> rows() const;
};

/// The lines of one pasted column, empty lines included. Throws a UserError.
QStringList pastedColumn(const QString& text);

} // namespace recre::memory
