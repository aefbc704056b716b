#pragma once

#include "core/storage/KnowledgeRepository.h"

namespace recre {

class Storage;

/// What each pupil knows of each pair of a deck, in one direction, for the teacher. Pairs are given by their index in
/// Deck::questions().
struct ClassTable {
    struct Pupil {
        Profile profile;
        DeckKnowledge knowledge;
        /// The number of pairs that are PairState::Known.
        int known = 0;
    };

    struct Pair {
        QString question;
        QString answer;
        /// The number of pupils who have the pair to review.
        int missedBy = 0;
    };

    AskedDeck subject;
    /// The table is as it stood at the end of that day. Invalid for the present.
    QDate day;
    /// In alphabetical order.
    std::vector<Pupil> pupils;
    std::vector<Pair> pairs;

    /// With `onlyPupils`, the table leaves out the other profiles. Throws a ReadError.
    static ClassTable read(Storage& storage, const AskedDeck& subject, QDate day = {},
                           const std::optional<std::vector<ProfileId>>& onlyPupils = {});
    static ClassTable of(const AskedDeck& subject, std::vector<Profile> profiles,
                         std::map<ProfileId, DeckKnowledge> knowledge);

    int pupilCount() const { return static_cast<int>(pupils.size()); }
    int pairCount() const { return static_cast<int>(pairs.size()); }
    PairState stateOf(int pupil, int pair) const { return pupils[pupil].knowledge.stateOf(pair); }
    bool knowsAll(const Pupil& pupil) const { return pupil.known == pairCount(); }
    /// Every pair, starting with those that the most pupils have to review.
    std::vector<int> missedFirst() const;
    /// The start of missedFirst(): up to five pairs, each missed by at least half as many pupils as the first.
    std::vector<int> mostMissed() const;
    /// The pairs that anyone has to review, in the order of missedFirst().
    std::vector<int> toReview() const;
    static std::vector<int> toReview(const Pupil& pupil);
};

/// The subjects that were `played`, each with its deck as it now is in `decksFolder`, if it is still there.
std::vector<AskedDeck> withPresentDecks(std::vector<AskedDeck> played, const QString& decksFolder);
/// Every deck that a table can be made of: those that were played, latest first, then the other personal decks, then
/// the other built-in ones. Each comes with the direction in which it was last played. Throws a ReadError.
std::vector<AskedDeck> subjectsToFollow(Storage& storage, const QString& decksFolder);

} // namespace recre
