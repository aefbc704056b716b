#pragma once

#include <QString>

#include <cstdint>
#include <optional>

namespace recre {

enum class Ranking : std::uint8_t { LowestWins, HighestWins };

constexpr bool beats(int score, int other, Ranking ranking)
{
    return ranking == Ranking::LowestWins ? score < other : score > other;
}

/// A group of setups whose results can be compared with each other.
struct Variant {
    /// Stored with each result: never translated, never changed.
    QString key;
    QString name;
    Ranking ranking = Ranking::LowestWins;
};

/// The score thresholds for stars in a one-player game. Finishing earns the first star.
struct StarScale {
    int forThree = 0;
    int forTwo = 0;
    /// The best score that the player can still reach; once the game is over, the final score.
    int bestPossibleScore = 0;
    /// True for an assisted game, which earns one star whatever its score.
    bool isCapped = false;
    Ranking ranking = Ranking::LowestWins;

    int reachableStars() const
    {
        return isCapped                                      ? 1
               : beats(forTwo, bestPossibleScore, ranking)   ? 1
               : beats(forThree, bestPossibleScore, ranking) ? 2
                                                             : 3;
    }
    /// The score needed for `stars`, which is 2 or 3.
    int limitFor(int stars) const { return stars == 3 ? forThree : forTwo; }
};

/// One seat's result. A one-player game is never drawn; seats that share the first place have drawn.
enum class Outcome : std::uint8_t { Lost, Drawn, Won };

/// How well one seat did in a finished game.
struct Performance {
    Outcome outcome = Outcome::Lost;
    /// Empty when there is nothing to rank: a lost puzzle, a score of 0, a game between several people.
    std::optional<int> score;
    /// From 0 to 3, in the variants that give stars.
    std::optional<int> stars;

    friend bool operator==(const Performance&, const Performance&) = default;

    bool isWin() const { return outcome == Outcome::Won; }
};

} // namespace recre
