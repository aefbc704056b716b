#pragma once

#include "core/cartable/Cartable.h"

namespace recre::cartable {

/// What a data folder could put in a cartable. To choose, erase what should stay behind. The folder is left as it is,
/// and failures are thrown as a Refusal.
struct Inventory {
    Q_DECLARE_TR_FUNCTIONS(Inventory)

public:
    QString folder;
    std::vector<memory::Deck> decks;
    std::vector<snake::Level> levels;
    std::vector<Profile> profiles;
    storage::ledger::Depth depth = storage::ledger::Depth::WithGames;
    /// A sentence for each thing that cannot be carried.
    QStringList notes;

    static Inventory of(const QString& folder);
    /// Adds to the notes.
    Cartable gather();
};

} // namespace recre::cartable
