#pragma once

#include "core/decks/LikeliestColumns.h"
#include "core/decks/PairList.h"

namespace recre {

/// The user's choices for reading a list. Unset fields are guessed.
struct ListChoices {
    sheets::TextForm form;
    std::optional<CardColumns> columns;
    std::optional<bool> hasHeader;
};

/// An imported word list read as pairs, with the settings that were chosen or guessed to read it.
struct ListReading {
    Q_DECLARE_TR_FUNCTIONS(ListReading)

public:
    /// Every row read, including those that PairList::check() will reject.
    std::vector<WordPair> rows;
    /// The line number of each row in the file, from 1.
    std::vector<int> lines;
    sheets::TextForm form;
    CardColumns columns;
    bool hasHeader = false;
    /// For each filled column, its name or else its first cell.
    QMap<int, QString> columnLabels;
    /// Sentences that tell the user what was guessed or left out.
    QStringList notes;

    /// Reads any format that sheets::readSheet() accepts, or a Récré deck of words. Throws a UserError.
    static ListReading read(const QByteArray& bytes, const ListChoices& choices = {});

    /// One sentence for each row that PairList::check() rejected, and one about lookalikes.
    QStringList notesOn(const PairList& checked) const;
};

} // namespace recre
