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

    /// The flaw in words, as a lower-case clause.
    QString cause() const;
};

bool isValidSize(GridSize size);

/// Makes `level` sound by removing or resetting whatever is not, and returns the flaws. This is the only definition of
/// soundness. Two flaws are not repaired: a size out of range, for which nothing else is done, and a snake with no cell
/// left, which keeps its seat with an empty body.
std::vector<Flaw> removeFlaws(Level& level);

} // namespace recre::snake
