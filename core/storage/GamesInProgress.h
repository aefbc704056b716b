#pragma once

#include "core/storage/Connection.h"
#include "core/storage/StoredGames.h"

/// The games that wait to be resumed. Storage says what each function does.
namespace recre::storage::games {

/// True if this has just made a second version of a game.
bool keep(Connection& sql, const Hold& hold, const SeatedGame& game);
/// Takes in a game from another computer, behind all the others. False if a keeper already has it, or has ended it.
bool adopt(Connection& sql, const SeatedGame& game, const std::vector<ProfileId>& keepers, bool isAbandoned);
void keepTime(Connection& sql, const Hold& hold, std::chrono::milliseconds playTime);
void bringForward(Connection& sql, const QUuid& key, ProfileId profile);
void setOthersAside(Connection& sql, ProfileId profile, const Setup& setup);
void abandon(Connection& sql, const Hold& hold);
void release(Connection& sql, const Hold& hold);

bool hasSeen(Connection& sql, const QUuid& id);
std::vector<WaitingGame> waiting(Connection& sql, ProfileId profile);
/// Throws a Refusal for a game that cannot be decoded.
std::optional<ResumedGame> resume(Connection& sql, const QUuid& key, ProfileId profile);
std::optional<ResumedGame> resumeBout(Connection& sql, const QUuid& id, ProfileId profile);

} // namespace recre::storage::games
