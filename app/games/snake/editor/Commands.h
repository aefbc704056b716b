#pragma once

#include "core/games/snake/editing/Stroke.h"

#include <QUndoCommand>

namespace recre::snake {

/// Base class of the editor's undo commands. It stores the whole other state of the level, at one byte per cell.
class Replace : public QUndoCommand {
public:
    void undo() override { std::swap(m_target, m_other); }
    void redo() override { std::swap(m_target, m_other); }

protected:
    Replace(EditableLevel& target, EditableLevel replacement) : m_target(target), m_other(std::move(replacement)) {}

private:
    EditableLevel& m_target;
    EditableLevel m_other;
};

class Draw : public Replace {
public:
    Draw(EditableLevel& target, const Stroke& stroke) : Replace(target, stroke.result()) {}
};

class Configure : public Replace {
public:
    Configure(EditableLevel& target, const Level& settings) : Replace(target, configured(target, settings)) {}

private:
    static EditableLevel configured(EditableLevel editableLevel, const Level& settings)
    {
        editableLevel.configure(settings);
        return editableLevel;
    }
};

} // namespace recre::snake
