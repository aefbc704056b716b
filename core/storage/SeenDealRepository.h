#pragma once

#include "core/storage/Repository.h"
#include "core/storage/StoredGames.h"

namespace recre {

/// The deals whose cards or solution each profile has seen. A game on such a deal sets no record.
class SeenDealRepository : public Repository {
public:
    using Repository::Repository;

    void add(ProfileId profile, const SeenDeal& seenDeal);
    std::vector<SeenDeal> find(ProfileId profile, const QString& deal) const;

    static void insert(storage::Connection& sql, ProfileId profile, const SeenDeal& seenDeal);
    /// The Game::dealKey() that a finished game gave away, if any, for data that has no list of the deals seen. It
    /// takes a saved game's JSON, which may lack its deck. Throws a UserError.
    static std::optional<QString> dealShownBy(const QJsonObject& savedGame);
};

} // namespace recre
