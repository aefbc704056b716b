#pragma once

#include "core/decks/Deck.h"
#include "core/storage/Packing.h"

#include <map>

namespace recre::storage {

/// Follows the pairs of a personal deck from the versions that pupils played to the present one. A pair stays the same
/// when it is moved, or when one of its cards is corrected.
class DeckVersions {
public:
    DeckVersions(Connection& sql, const Deck& present);

    /// The present index of a pair of an earlier version. Empty if the pair is gone. A built-in deck has no version.
    std::optional<int> find(std::optional<MaterialId> version, int pair) const;

    /// Stores the cards of a personal deck, as the version that was played.
    static std::optional<MaterialId> store(Connection& sql, const Deck& deck);
    /// The deck whose Deck::identity() and cards those are, named after its key. Throws a UserError.
    static Deck read(Connection& sql, const QString& identity, std::optional<MaterialId> version);

private:
    int m_pairCount;
    /// For each version, the present index of each pair, or -1.
    std::map<MaterialId, std::vector<int>> m_indexes;
};

} // namespace recre::storage
