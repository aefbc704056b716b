#pragma once

#include "core/games/snake/level/Keys.h"
#include "core/play/SeatType.h"

#include <QCoreApplication>

namespace recre::snake {

inline constexpr int maxSnakes = maxSeats;
inline constexpr int maxNameLength = 80;
/// The largest goal, par or food lifetime.
inline constexpr int maxCount = 1'000'000;

/// One way in which a level is not sound, with all the cells of one key that share it.
struct Flaw {
    Q_DECLARE_TR_FUNCTIONS(Flaw)

public:
    enum class Kind : std::uint8_t { OutOfRange, Outside, BrokenSnake, FacesItsNeck, NoSnake, Overlap };

    Kind kind;
    Key key;
    std::vector<Cell> cells;

    /// A lower-case clause.
    QString cause() const;
};

bool isValidSize(GridSize size);

/// The one definition of a sound level: takes out or resets whatever is not sound, and tells what that was. What it
/// cannot mend is a size out of range, for which it does nothing else, and a snake of which nothing is left: that one
/// keeps its seat, with an empty body.
std::vector<Flaw> removeFlaws(Level& level);

} // namespace recre::snake
