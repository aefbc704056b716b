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

/// The setups whose results can be compared with each other.
struct Variant {
    /// Stored with each result: never translated, never changed.
    QString key;
    QString name;
    Ranking ranking = Ranking::LowestWins;
};

/// How a game for one earns its stars, in the unit of its score. Finishing earns the first.
struct StarScale {
    int forThree = 0;
    int forTwo = 0;
    /// The best score that the player can still hope for; once the game is over, its score.
    int hopedFor = 0;
    /// An assisted game earns one star, whatever its score.
    bool isCapped = false;

    int withinReach() const { return isCapped ? 1 : hopedFor <= forThree ? 3 : hopedFor <= forTwo ? 2 : 1; }
    /// For two or three stars.
    int limitFor(int stars) const { return stars == 3 ? forThree : forTwo; }
};

/// A game for one is never drawn. With several seats, those who share the first place have drawn.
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
