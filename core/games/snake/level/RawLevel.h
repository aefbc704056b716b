#pragma once

#include "core/games/snake/level/Keys.h"
#include "core/games/snake/level/LooseValue.h"

#include <QStringList>

namespace recre::snake {

/// A level as its file gives it, before any repair.
struct RawLevel {
    /// Cells in the file's order, and what the file says of which end is the head.
    struct Snake {
        std::vector<Cell> cells;
        std::optional<Cell> head;
        std::optional<Direction> direction;
    };

    /// Everything except the size and the snakes.
    Level level;
    std::optional<GridSize> size;
    /// The snakes. The first is always present, even if it has no cell.
    std::vector<Snake> snakes{1};

    std::optional<QString> delayWarning;
    /// Warnings about the keys that were ignored.
    QStringList keyWarnings;
    /// Each key as the file spells it, for messages.
    std::array<QString, keyIds.size()> spellings;

    QString spelling(Key key) const;
};

/// Throws a UserError for what is not a level at all, and for a size or a cell that is not two whole numbers.
RawLevel readDraft(LooseValue root);

} // namespace recre::snake
