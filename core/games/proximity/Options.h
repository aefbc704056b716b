#pragma once

#include "core/games/proximity/Board.h"
#include "core/games/proximity/Lesson.h"
#include "core/play/OptionList.h"

namespace recre::proximity {

struct Options {
    Q_DECLARE_TR_FUNCTIONS(ProximityOptions)

public:
    Shape shape;
    Difficulty difficulty = Difficulty::Any;
    /// A designed grid, in place of a random one.
    std::optional<Board> tiles;
    /// The grid's number in the campaign (`puzzle`) or in the lesson (`lesson`), from 1; otherwise 0.
    int puzzle = 0;
    int lesson = 0;

    static Options square(int side, Difficulty difficulty) { return {{.size = {side, side}}, difficulty}; }
    std::vector<Option> describe();
    static Options fromJson(const QJsonObject& json) { return OptionList::fromJson<Options>(json); }
    QJsonObject toJson() const { return OptionList::toJson(*this); }

    Part part() const { return static_cast<Part>(lesson); }
    /// The difficulty's bound on the shortest solution.
    std::optional<int> maxClicks() const;
};

/// The grids offered on the set-up page, easiest first.
std::vector<Options> usualGrids();

} // namespace recre::proximity
