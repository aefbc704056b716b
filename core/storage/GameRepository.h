#pragma once

#include "core/storage/Repository.h"
#include "core/storage/StoredGames.h"

namespace recre {

class ProfileRepository;
struct Profile;

/// The games in progress. Only core/sessions changes them.
class GameRepository : public Repository {
    Q_DECLARE_TR_FUNCTIONS(GameRepository)

public:
    /// For each profile and game, that many of the latest games given up are kept, and as many of the longest.
    static constexpr int abandonedKept = 5;

    GameRepository(storage::DatabaseWorker& worker, const ProfileRepository& profiles)
        : Repository(worker), m_profiles(profiles)
    {
    }

    /// For its host and each seated profile. If another window has gone on with the same game, both are kept; if it has
    /// deleted one of these profiles, that profile comes back. The player is told of either.
    void save(const SaveHandle& handle, const SeatedGame& game);
    /// Does nothing to a game that another window has taken over.
    void savePlayTime(const SaveHandle& handle, std::chrono::milliseconds playTime);
    /// Makes it the game that the profile's home card resumes.
    void bringForward(const QUuid& key, ProfileId profile);
    /// Takes from the home card the profile's other variants of that game, but not its challenges.
    void setOthersAside(ProfileId profile, const Setup& setup);
    void abandon(const SaveHandle& handle);
    void remove(const SaveHandle& handle);

    /// The latest played first.
    std::vector<UnfinishedGame> list(ProfileId profile) const;
    /// Empty if the game has gone, or if it cannot be decoded, which the player is told. It stays stored.
    std::optional<ResumedGame> load(const QUuid& key, ProfileId profile) const;
    /// The same by its Record::id, which is how a tournament knows its game.
    std::optional<ResumedGame> loadById(const QUuid& id, ProfileId profile) const;
    /// Whether a game with that Record::id is in progress or has ended, for anybody.
    bool isKnown(const QUuid& id) const;

    /// Brings back the players of a game that another window has deleted, and tells the player.
    static void ensurePlayers(storage::Connection& sql, const storage::DatabaseWorker& worker,
                              const std::vector<Profile>& players);

private:
    const ProfileRepository& m_profiles;
};

} // namespace recre
