#pragma once

#include "core/games/snake/editing/LevelLibrary.h"
#include "core/games/snake/editing/Stroke.h"
#include "core/games/snake/level/LevelChecks.h"

#include <QTimer>
#include <QUndoStack>

namespace recre::snake {

/// The level in the editor, with its history, the stroke under way and its problems.
class Document : public QObject {
    Q_OBJECT

public:
    Document();

    /// Forgets the history.
    void open(EditorState work);
    /// Tells views that are new what it holds.
    void announce();
    EditorState work() const { return {m_editableLevel, m_fileVersion, isModified()}; }
    bool isModified() const { return !m_history.isClean(); }
    bool isSaved() const { return !m_fileVersion.id.isEmpty() && !isModified(); }
    bool isPlayable() const { return std::ranges::none_of(m_problems, &Problem::blocksPlay); }
    enum class Saved : std::uint8_t { InPlace, AsCopy };
    /// As a copy if another window has saved the level meanwhile. Throws a UserError.
    Saved saveTo(const LevelLibrary& library);

    /// With the stroke under way.
    const EditableLevel& editableLevel() const { return m_stroke ? m_stroke->result() : m_editableLevel; }
    const std::vector<Problem>& problems() const { return m_problems; }

    bool isDrawing() const { return m_stroke.has_value(); }
    void beginStroke(Tool tool, Cell cell);
    /// These three do nothing when no stroke is under way.
    void extendStroke(Cell cell);
    void endStroke();
    void cancelStroke();
    void configure(const Level& settings);

    const QUndoStack& history() const { return m_history; }
    void undo();
    void redo();

signals:
    void opened();
    /// At each step of a stroke too.
    void redrawn();
    void checked();
    /// A step was taken or undone, or the level was saved.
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
    /// A large level takes too long to check at each step of a stroke.
    QTimer m_nextCheck;
};

} // namespace recre::snake
