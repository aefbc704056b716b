#pragma once

#include "app/kit/input/Intent.h"

#include <QWidget>

namespace recre {

class Game;

/// The menu commands that the current Page may support.
enum class Command : std::uint8_t {
    NewGame,
    Restart,
    TakeBack,
    SwapSeats,
    SetUp,
    Options,
    Edit,
    Save,
    Replay,
    CopyCode,
    Undo,
    Redo,
    Hint,
    Solve,
    Pause
};

/// Base class of the pages in the main window's stack. The menus reach the current page through can() and run().
class Page : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    virtual bool can(Command /*command*/) const { return false; }
    virtual void run(Command /*command*/) {}
    /// Handles a key or gamepad input. Returns false if the page does not use it.
    virtual bool act(const Intent& /*intent*/) { return false; }
    /// The game whose rules F1 shows.
    virtual const Game* game() const { return nullptr; }
    /// Whether the page is for a child who cannot read. The window then hides its menus.
    virtual bool isWordless() const { return false; }
    /// What the voice says on a wordless page.
    virtual QString spokenSentence() const { return {}; }
    /// Called each time the page comes to the front.
    virtual void enter() {}
    /// Calls `leave` at once, or after asking the player about unsaved work, or never.
    virtual void confirmLeaving(const std::function<void()>& leave) { leave(); }
    /// Menu labels for "new game" and "back", for a page where the usual ones would mislead.
    struct Wording {
        QString newGame;
        QString back;
    };
    virtual Wording wording() const { return {}; }
    /// Called on Escape. Leads to the home page unless overridden.
    virtual void goBack() { emit backRequested(); }

signals:
    void commandsChanged();
    void backRequested();
    void helpRequested();

protected:
    bool focusNextPrevChild(bool next) override;
};

} // namespace recre
