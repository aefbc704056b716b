#pragma once

#include "core/play/Move.h"
#include "core/play/SeatType.h"

#include <QDate>
#include <QJsonObject>
#include <QUuid>

#include <chrono>
#include <vector>

namespace recre {

/// The upper bound of the seeds that the application draws, so that they fit in a game code.
inline constexpr int shortSeeds = 1 << 20;

/// All that decides how a game starts.
struct Setup {
    QString game;
    /// The version of the game's rules. Raised when they change, so that older records keep playing by theirs.
    int rules = 1;
    std::uint64_t seed = 0;
    std::vector<SeatType> players{SeatType{}};
    /// The game's own Options struct, as it is stored.
    QJsonObject options;
    /// The day of a daily challenge; invalid for any other game.
    QDate challengeDay;

    friend bool operator==(const Setup&, const Setup&) = default;

    int seatCount() const { return static_cast<int>(players.size()); }
    int personCount() const { return static_cast<int>(std::ranges::count_if(players, &SeatType::isPerson)); }
    /// The first seat played by a person; seatCount() if there is none.
    int firstPerson() const
    {
        return static_cast<int>(std::ranges::find_if(players, &SeatType::isPerson) - players.begin());
    }
};

/// A whole game. Its state is always the first `cursor` moves applied to the setup; later moves can be redone.
struct Record {
    static constexpr int maxMoves = 10'000'000;

    Setup setup;
    std::vector<Move> moves;
    int cursor = 0;

    // Undo does not affect the fields below.

    /// Distinguishes games of the same deal. Null in a game made on the command line.
    QUuid id;
    std::chrono::milliseconds playTime{0};
    /// The game used undo or a hint, or its deal was known beforehand, so it sets no record.
    bool assisted = false;
    /// Cards or a solution were shown, so a restart of this deal is assisted.
    bool revealed = false;
    /// The game's result has been stored: undoing and finishing again adds no other.
    bool counted = false;

    friend bool operator==(const Record&, const Record&) = default;
};

} // namespace recre
