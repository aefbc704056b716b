#pragma once

#include "core/games/snake/editing/LevelLibrary.h"
#include "core/games/snake/editing/Stroke.h"
#include "core/games/snake/level/LevelChecks.h"

#include <QTimer>
#include <QUndoStack>

namespace recre::snake {

/// The level being edited in LevelEditor, with its undo history, the stroke in progress and its problems.
class Document : public QObject {
    Q_OBJECT

public:
    Document();

    /// Replaces the level and clears the undo history.
    void open(EditorState work);
    /// Emits every signal, so that newly created views show the current state.
    void announce();
    EditorState work() const { return {m_editableLevel, m_fileVersion, isModified()}; }
    bool isModified() const { return !m_history.isClean(); }
    bool isSaved() const { return !m_fileVersion.id.isEmpty() && !isModified(); }
    bool isPlayable() const { return std::ranges::none_of(m_problems, &Problem::blocksPlay); }
    enum class Saved : std::uint8_t { InPlace, AsCopy };
    /// Saves the level, as a copy if another window has saved the level meanwhile. Throws a UserError.
    Saved saveTo(const LevelLibrary& library);

    /// The level, including the stroke in progress.
    const EditableLevel& editableLevel() const { return m_stroke ? m_stroke->result() : m_editableLevel; }
    const std::vector<Problem>& problems() const { return m_problems; }

    bool isDrawing() const { return m_stroke.has_value(); }
    void beginStroke(Tool tool, Cell cell);
    /// extendStroke(), endStroke() and cancelStroke() do nothing when no stroke is in progress.
    void extendStroke(Cell cell);
    void endStroke();
    void cancelStroke();
    void configure(const Level& settings);

    const QUndoStack& history() const { return m_history; }
    void undo();
    void redo();

signals:
    void opened();
    /// The level must be drawn again. Also emitted at each step of a stroke.
    void redrawn();
    void checked();
    /// An edit was completed, cancelled or undone, or the level was opened or saved.
    void settled();

private:
    void settle();
    void preview();
    void check();

    EditableLevel m_editableLevel;
    FileVersion m_fileVersion;
    QUndoStack m_history;
    std::optional<Stroke> m_stroke;
    std::vector<Problem> m_problems;
    /// Delays check() during a stroke, as a large level takes too long to check at each step.
    QTimer m_nextCheck;
};

} // namespace recre::snake
