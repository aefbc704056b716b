#pragma once

#include "core/games/snake/editing/Blueprint.h"
#include "core/library/Shelf.h"

namespace recre::snake {

/// What the editor holds, and keeps as a draft.
struct Work {
    Blueprint blueprint;
    /// The saved level that it will replace; empty for a new one.
    Ticket ticket;
    bool isModified = false;

    /// A level file needs a snake. One is lent to a drawing that has none, on an empty cell if there is any.
    Level withSomeSnake() const;

    QByteArray encode() const;
    /// Throws a Refusal.
    static Work decode(const QByteArray& bytes);
};

} // namespace recre::snake
