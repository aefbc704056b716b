#pragma once

#include "core/games/memory/decks/PairList.h"

namespace recre::memory {

/// Cells copied from a spreadsheet. Unlike a list, they need not make a deck yet: the player can mend them.
struct PastedCells {
    Q_DECLARE_TR_FUNCTIONS(PastedCells)

public:
    /// With one column, each right card is empty.
    PairList list;
    bool hasOneColumn = false;

    /// Throws a Refusal for what two columns cannot hold.
    static PastedCells read(const QString& text);
};

} // namespace recre::memory
