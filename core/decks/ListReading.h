#pragma once

#include "core/decks/LikeliestColumns.h"
#include "core/decks/PairList.h"

namespace recre {

/// How to read a list. What is not given is guessed.
struct ListChoices {
    sheets::TextForm form;
    std::optional<CardColumns> columns;
    std::optional<bool> hasHeader;
};

/// One way to read a list as pairs.
struct ListReading {
    Q_DECLARE_TR_FUNCTIONS(ListReading)

public:
    /// Usable or not.
    std::vector<WordPair> rows;
    /// Where each row is in the file, from 1.
    std::vector<int> lines;
    sheets::TextForm form;
    CardColumns columns;
    bool hasHeader = false;
    /// For each filled column, its name or else its first cell.
    QMap<int, QString> columnLabels;
    /// Sentences on what was guessed or left out.
    QStringList notes;

    /// Anything that sheets::readSheet() takes, or a deck of words of Récré's. Throws a UserError.
    static ListReading read(const QByteArray& bytes, const ListChoices& choices = {});

    /// A sentence for each of the rows that checking left out, and one on lookalikes.
    QStringList notesOn(const PairList& checked) const;
};

} // namespace recre
