#pragma once

#include "core/games/quiz/Round.h"
#include "core/storage/Results.h"

namespace recre {

enum class PairState : std::uint8_t { Unseen, ToReview, UnderWay, Known };

/// What one pupil knows of one pair, in one direction, from their first tries at the quiz.
class PairKnowledge {
public:
    /// Tries must come oldest first.
    void add(quiz::Evidence evidence, QDate day);

    PairState state() const;
    QDate lastAsked() const { return m_lastAsked; }
    /// The day on which a known pair is to be asked again.
    QDate dueOn() const;

private:
    QDate m_lastAsked;
    /// What the right tries since the last wrong one are worth.
    int m_points = 0;
    /// The later days on which the pair was still known.
    int m_reviews = 0;
    bool m_wasRight = false;
};

/// What one pupil knows of one deck, in one direction.
struct DeckKnowledge {
    /// The pairs that were asked, by their index in Deck::questions().
    std::map<int, PairKnowledge> pairs;
    int rounds = 0;
    /// Invalid if there was no round.
    QDate lastPlayed;

    PairState stateOf(int pair) const { return pairs.contains(pair) ? pairs.at(pair).state() : PairState::Unseen; }
    int count(PairState state) const;
};

/// The pairs to ask next, most needed first: those to review, then those under way, those that are due, new ones, and
/// the known ones that were asked longest ago.
std::vector<int> chooseRound(const DeckKnowledge& knowledge, int pairCount, QDate today, Random random);

} // namespace recre
