#pragma once

#include "core/games/snake/World.h"
#include "core/games/snake/bot/CellNotes.h"

#include <limits>

namespace recre::snake {

/// A snake some steps from now. Its cells are ranked in the order it enters them, from 0 for the present tail.
struct Pose {
    Cell head;
    int steps = 0;
    int headRank = 0;
    int tailRank = 0;
    /// The rank of the last cell dug, or -1.
    int buriedRank = -1;
    int digSteps = 0;
    Direction heading = Direction::Right;
    /// What the last step ate.
    std::optional<FoodKind> meal;

    int length() const { return headRank - tailRank + 1; }
};

/// Simulates one snake's next steps for Lookahead, and takes them back. Rivals' tails move on; where their heads will
/// go, and where new food will appear, is unknown.
class Forecast {
public:
    /// Which free cells count as taken: none, those a rival may enter next, or all that it could reach as soon.
    enum class RivalAvoidance : std::uint8_t { None, NextStep, Race };

    /// Resets the forecast to the present state of `world`, which must outlive the calls that follow.
    void observe(const World& world, int seat);
    void setRivalAvoidance(RivalAvoidance avoidance);

    const World& world() const { return *m_world; }
    const Pose& pose() const { return m_played.back().pose; }
    bool isOnIce(const Pose& pose) const { return m_world->terrain()[pose.head] == Ground::Ice; }

    /// The pose after one step, without playing it. Empty if the step is forbidden or fatal. `from` is pose(), or lies
    /// beyond it on a path that does not cross itself.
    std::optional<Pose> peek(const Pose& from, Direction direction) const;
    /// If `pose` has come upon the track of the snake's body, and can follow it: how far behind the tail it is.
    std::optional<int> gapToTail(const Pose& pose) const;

    /// Plays one step. False, with nothing played, if the step is forbidden or fatal.
    bool play(Direction direction);
    /// Takes back all but the first `steps` steps.
    void rewind(int steps = 0);

private:
    static constexpr int never = std::numeric_limits<int>::max();

    struct Note {
        /// The last rank at which the snake entered the cell.
        int rank = -1;
        /// The last steps at which a rival is there, a rival may be there, and the food is still there.
        int takenUntil = 0;
        int threatenedUntil = 0;
        int freshUntil = never;
        /// The first step at which a rival could be there.
        int contestedFrom = never;
    };

    struct Played {
        Pose pose;
        int formerRank = -1;
    };

    void noteOwnBody(const Snake& snake);
    void noteRival(int seat);
    void noteExpiries();
    void noteRaces();
    bool isAvoided(const Note& note, int steps) const;
    bool mayTurn(const Pose& from, Direction direction) const;

    const World* m_world = nullptr;
    int m_seat = 0;
    RivalAvoidance m_rivalAvoidance = RivalAvoidance::None;
    bool m_hasNotedRaces = false;
    CellNotes<Note> m_notes;
    /// The steps played. The first entry is the present.
    std::vector<Played> m_played;
};

} // namespace recre::snake
