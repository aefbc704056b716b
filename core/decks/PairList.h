#pragma once

#include "core/decks/Deck.h"

namespace recre {

/// Why a row cannot be used.
struct Flaw {
    enum class Kind : std::uint8_t { MissingCard, TooLong, Garbled, Repeat };

    Kind kind = Kind::MissingCard;
    /// From 0, among the rows that were checked.
    int row = 0;
    /// The card at fault: 0 or 1.
    int card = 0;
    /// A short clause.
    QString cause;
};

/// Rows sorted into the pairs fit for a deck, and the others.
struct PairList {
    Q_DECLARE_TR_FUNCTIONS(PairList)

public:
    std::vector<WordPair> pairs;
    std::vector<Flaw> flaws;

    /// Cleans the words. Empty rows count for nothing.
    static PairList check(const std::vector<WordPair>& rows);
    /// Throws a UserError if the pairs are too few or too many.
    void requireCount() const;
    /// A sentence, if some pairs can never share a table.
    QString lookalikeNote() const;
};

} // namespace recre
