#pragma once

#include "core/games/snake/editing/Stroke.h"

#include <QUndoCommand>

namespace recre::snake {

/// A step of the history. It keeps whichever state is not on show, at a byte a cell.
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
