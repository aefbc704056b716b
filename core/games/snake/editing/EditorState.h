#pragma once

#include "core/games/snake/editing/EditableLevel.h"
#include "core/library/FileStore.h"

namespace recre::snake {

/// What the editor holds, and keeps as a draft.
struct EditorState {
    EditableLevel editableLevel;
    /// The saved level that it will replace; empty for a new one.
    FileVersion fileVersion;
    bool isModified = false;

    /// A level file needs a snake. One is lent to a drawing that has none, on an empty cell if there is any.
    Level withSomeSnake() const;

    QByteArray encode() const;
    /// Throws a UserError.
    static EditorState decode(const QByteArray& bytes);
};

} // namespace recre::snake
