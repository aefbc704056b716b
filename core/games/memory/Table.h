#pragma once

#include "core/play/Boosts.h"
#include "core/play/Grid.h"
#include "core/play/Random.h"

#include <QStringList>

#include <optional>

namespace recre::memory {

struct Card {
    enum class State : std::uint8_t { Gone, FaceDown, FaceUp };

    State state = State::Gone;
    /// The number of the card's pair, from 0; -1 on the empty middle cell of a table with an odd number of cells.
    int pair = -1;
    /// Which card of the pair this is, 0 or 1. The two differ in the educational decks.
    int half = 0;
    /// The last turn during which the card was face up.
    std::optional<int> seenAt;
    /// The seat that won the card.
    std::optional<int> owner;
};

/// What a click did.
struct Flip {
    enum class Kind : std::uint8_t { First, TurnedBack, Match, Miss };

    Kind kind = Kind::First;
    Cell cell;
    /// The first card of the turn.
    Cell first;
    /// The cards of the last miss that went face down again.
    std::vector<Cell> hidden;
};

/// The rules of Memory: the cards, the turn and the pairs won. Owned by Model, and read by the scene and the bots.
class Table {
public:
    /// A boosted seat plays on after its first miss, each time that it gets the turn.
    Table(GridSize size, int seats, Random random, Boosts boosts = {});

    GridSize size() const { return m_cards.size(); }
    const Card& at(Cell cell) const { return m_cards[cell]; }
    int pairCount() const { return size().area() / 2; }
    int pairsLeft() const { return m_pairsLeft; }
    /// The first card of the current turn, until the second is turned.
    std::optional<Cell> first() const { return m_first; }
    /// The two cards left face up by the last turn, if it missed.
    const std::vector<Cell>& missed() const { return m_missed; }
    int turns() const { return m_turns; }
    /// Whether the latest turn, which may be under way, has neither shown a new card nor taken a pair.
    bool isStalled() const { return m_lastProgressTurn < m_turns; }
    int seatToMove() const { return m_seat; }
    Boosts boosts() const { return m_boosts; }
    /// Whether the seat to move has already missed once.
    bool isSecondChance() const { return m_isSecondChance; }
    const std::vector<int>& pairsWon() const { return m_pairsWon; }
    bool isOver() const { return m_pairsLeft == 0; }
    std::optional<int> winner() const;
    QStringList rows() const;

    /// Plays the card at `cell`. Empty if there is no card there.
    std::optional<Flip> click(Cell cell);

private:
    Flip turnFirst(Cell cell);
    void show(Cell cell);
    void fail();

    Grid<Card> m_cards;
    std::optional<Cell> m_first;
    std::vector<Cell> m_missed;
    std::vector<int> m_pairsWon;
    int m_pairsLeft;
    Boosts m_boosts;
    bool m_isSecondChance = false;
    int m_turns = 0;
    int m_lastProgressTurn = 0;
    int m_seat = 0;
};

} // namespace recre::memory
