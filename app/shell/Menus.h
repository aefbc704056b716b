#pragma once

#include "app/games/frontend/Page.h"
#include "app/kit/services/Navigator.h"

#include <QMenuBar>

namespace recre {

/// The menu bar and its shortcuts. It only signals what was asked for.
class Menus : public QMenuBar {
    Q_OBJECT

public:
    explicit Menus(QWidget* parent = nullptr);

    struct State {
        bool isMuted = false;
        bool isFullScreen = false;

        bool isClass = false;
    };

    /// Enables what the page supports. The bar is hidden in full screen and on a wordless page.
    void showState(const Page* page, const State& state);

signals:
    void commandRequested(recre::Command command);
    void backRequested();
    void openRequested();
    void codeRequested();
    void familyRequested();
    void adultsRequested(recre::AdultsTab tab);
    void muteToggled(bool muted);
    void fullScreenToggled(bool fullScreen);

    void helpRequested();
    void guideRequested();
    void aboutRequested();
    void quitRequested();

private:
    void addGameMenu();
    void addOtherMenus();
    QAction* addEntry(QMenu* menu, const QString& text, const QStringList& shortcuts = {});
    QAction* addSignal(QMenu* menu, const QString& text, const QStringList& shortcuts, void (Menus::*signal)());
    void addCommand(QMenu* menu, const QString& text, const QStringList& shortcuts, Command command);

    std::map<Command, QAction*> m_commands;
    QAction* m_back = nullptr;

    QAction* m_family = nullptr;
    /// The entries that lead to words, and whose shortcuts are off on a wordless page.
    std::vector<QAction*> m_forReaders;
    QAction* m_mute = nullptr;
    QAction* m_fullScreen = nullptr;
};

} // namespace recre
