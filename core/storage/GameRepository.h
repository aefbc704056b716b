#pragma once

#include "core/storage/Repository.h"
#include "core/storage/StoredGames.h"

namespace recre {

class ProfileRepository;
struct Profile;

/// Stores the games in progress. Only core/sessions changes them.
class GameRepository : public Repository {
    Q_DECLARE_TR_FUNCTIONS(GameRepository)

public:
    /// For each profile and game, this many of the latest abandoned games are kept, plus this many of the longest.
    static constexpr int abandonedKept = 5;

    GameRepository(storage::DatabaseWorker& worker, const ProfileRepository& profiles)
        : Repository(worker), m_profiles(profiles)
    {
    }

    /// Saves the game for its host and each seated profile. If another window has continued the same game, both
    /// versions are kept; if it has deleted one of the profiles, the profile is restored. The player is told.
    void save(const SaveHandle& handle, const SeatedGame& game);
    /// Updates the play time only. Does nothing if another window has since resumed and saved the game.
    void savePlayTime(const SaveHandle& handle, std::chrono::milliseconds playTime);
    /// Makes the game stored under `key` the game that the profile's home card resumes.
    void bringForward(const QUuid& key, ProfileId profile);
    /// Stops the home card from resuming the profile's other variants of the setup's game, except daily challenges.
    void setOthersAside(ProfileId profile, const Setup& setup);
    void abandon(const SaveHandle& handle);
    void remove(const SaveHandle& handle);

    /// The profile's games in progress, most recently played first, without tournament games.
    std::vector<UnfinishedGame> list(ProfileId profile) const;
    /// Empty if the game no longer exists or cannot be decoded. An undecodable game is reported and stays stored.
    std::optional<ResumedGame> load(const QUuid& key, ProfileId profile) const;
    /// Like load(), but finds the game by its Record::id, which is what a tournament stores.
    std::optional<ResumedGame> loadById(const QUuid& id, ProfileId profile) const;
    /// Whether any profile has a game, in progress or finished, with this Record::id.
    bool isKnown(const QUuid& id) const;

    /// Restores those of `players` that another window has deleted, and tells the player.
    static void ensurePlayers(storage::Connection& sql, const storage::DatabaseWorker& worker,
                              const std::vector<Profile>& players);

private:
    const ProfileRepository& m_profiles;
};

} // namespace recre
