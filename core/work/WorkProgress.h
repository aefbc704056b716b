#pragma once

#include "core/storage/Results.h"
#include "core/work/GivenWork.h"

namespace recre {

/// How far a pupil has got with their work. It is derived from their games, wherever those were played.
struct WorkProgress {
    enum class Status : std::uint8_t { NotBegun, UnderWay, Done };

    Work work;
    /// What is played, before it is dealt. Empty if this computer cannot play it, as when the deck is missing.
    std::optional<Setup> setup;
    /// The deck's name, or the game's title and its code. Empty without `setup`.
    QString title;
    /// The round that was left unfinished.
    std::optional<Setup> waiting;
    Status status = Status::NotBegun;
    /// `goal` and `reached` count rounds, or pairs for a deck that is to be known.
    int goal = 0;
    int reached = 0;
    /// The pairs that are « en bonne voie ».
    int nearlyReached = 0;
    /// For a code: how its first finished game ended.
    std::optional<Result> result;

    /// The progress of those among `pupils` who have a work. Throws a ReadError.
    static std::map<ProfileId, WorkProgress> of(Storage& storage, const std::vector<ProfileId>& pupils);

    /// Whether something is left to do, and can be done on this computer.
    bool isPending() const { return setup && status != Status::Done; }
    bool shutsOtherGames() const { return work.shutsOtherGames && isPending(); }
};

} // namespace recre
