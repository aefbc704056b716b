#pragma once

#include "core/storage/Repository.h"
#include "core/storage/StoredGames.h"

namespace recre {

/// Stores the deals whose cards or solution each profile has seen. GameSession sets no best score on such a deal.
class SeenDealRepository : public Repository {
public:
    using Repository::Repository;

    void add(ProfileId profile, const SeenDeal& seenDeal);
    std::vector<SeenDeal> find(ProfileId profile, const QString& deal) const;

    static void insert(storage::Connection& sql, ProfileId profile, const SeenDeal& seenDeal);
    /// The Game::dealKey() that a finished game revealed, if any; for old data that has no list of seen deals.
    /// `savedGame` may lack its deck. Throws a UserError.
    static std::optional<QString> dealShownBy(const QJsonObject& savedGame, bool isWon);
};

} // namespace recre
