#pragma once

#include "core/decks/ListReading.h"

namespace recre::memory {

/// A list that was opened or pasted, kept so that it can be read another way. Reading throws a UserError.
struct ListSource {
    QByteArray bytes;
    /// Empty for pasted text.
    QString fileName;
    ListChoices choices;
    ListReading reading = ListReading::read(bytes, choices);

    static ListSource fromFile(const QString& path);
    static ListSource fromText(const QString& text);

    bool isPasted() const { return fileName.isEmpty(); }
    std::vector<WordPair> rows() const;
};

/// The lines of one pasted column, with the empty ones. Throws a UserError.
QStringList pastedColumn(const QString& text);

} // namespace recre::memory
