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
    Replace(Blueprint& target, Blueprint replacement) : m_target(target), m_other(std::move(replacement)) {}

private:
    Blueprint& m_target;
    Blueprint m_other;
};

class Draw : public Replace {
public:
    Draw(Blueprint& target, const Stroke& stroke) : Replace(target, stroke.result()) {}
};

class Configure : public Replace {
public:
    Configure(Blueprint& target, const Level& settings) : Replace(target, configured(target, settings)) {}

private:
    static Blueprint configured(Blueprint blueprint, const Level& settings)
    {
        blueprint.configure(settings);
        return blueprint;
    }
};

} // namespace recre::snake
