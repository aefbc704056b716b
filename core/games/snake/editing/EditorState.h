#pragma once

#include "core/games/snake/editing/EditableLevel.h"
#include "core/library/FileStore.h"

namespace recre::snake {

/// The level editor's document, which DraftFile stores as a draft.
struct EditorState {
    EditableLevel editableLevel;
    /// The level file that saving will replace; empty for a new level.
    FileVersion fileVersion;
    bool isModified = false;

    /// The level as a file needs it: if the drawing has no snake, one is added, on an empty cell if there is any.
    Level withSomeSnake() const;

    QByteArray encode() const;
    /// Throws a UserError.
    static EditorState decode(const QByteArray& bytes);
};

} // namespace recre::snake
