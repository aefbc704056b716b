#pragma once

#include "core/games/proximity/Board.h"
#include "core/games/proximity/Lesson.h"
#include "core/play/Difficulty.h"

#include <QJsonObject>

namespace recre::proximity {

struct Options {
    Shape shape;
    Difficulty difficulty = Difficulty::Any;
    /// A designed grid, in place of a random one.
    std::optional<Board> tiles;
    /// The grid's number in the campaign (`puzzle`) or in the lesson (`lesson`), from 1; otherwise 0.
    int puzzle = 0;
    int lesson = 0;

    static Options square(int side, Difficulty difficulty) { return {{.size = {side, side}}, difficulty}; }
    static Options fromJson(const QJsonObject& json);
    QJsonObject toJson() const;

    Part part() const { return static_cast<Part>(lesson); }
    /// The difficulty's bound on the shortest solution.
    std::optional<int> maxClicks() const;
};

/// The grids offered on the set-up page, easiest first.
std::vector<Options> usualGrids();

} // namespace recre::proximity
