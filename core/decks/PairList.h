#pragma once

#include "core/decks/Deck.h"

namespace recre {

/// Why a row cannot be used.
struct Flaw {
    enum class Kind : std::uint8_t { MissingCard, TooLong, Garbled, Repeat };

    Kind kind = Kind::MissingCard;
    /// The index of the row among those checked, from 0.
    int row = 0;
    /// The card at fault: 0 or 1.
    int card = 0;
    /// The reason, as a short translated clause.
    QString cause;
};

/// The result of validating a list's rows: the pairs fit for a deck, and the flaws of the others.
struct PairList {
    Q_DECLARE_TR_FUNCTIONS(PairList)

public:
    std::vector<WordPair> pairs;
    std::vector<Flaw> flaws;

    /// Cleans the words and validates each row. Empty rows are ignored.
    static PairList check(const std::vector<WordPair>& rows);
    /// Throws a UserError if the pairs are too few or too many.
    void requireCount() const;
    /// A warning if some pairs can never be in the same game; otherwise empty.
    QString lookalikeNote() const;
};

} // namespace recre
