#pragma once

#include "app/games/frontend/Page.h"

#include <QMenuBar>

namespace recre {

/// The menu bar and its shortcuts. It only signals what was asked for.
class Menus : public QMenuBar {
    Q_OBJECT

public:
    explicit Menus(QWidget* parent = nullptr);

    void enableFor(const Page* page);
    void showState(bool muted, bool fullScreen);

signals:
    void commandRequested(recre::Command command);
    void backRequested();
    void openRequested();
    void codeRequested();
    void familyRequested();
    void settingsRequested();
    void trashRequested();
    void adultCodeRequested();
    void muteToggled(bool muted);
    void fullScreenToggled(bool fullScreen);
    void classTableRequested();
    void cardsRequested();
    void classListRequested();
    void endOfYearRequested();
    void computersRequested();
    void exportRequested();
    void importRequested();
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
    QAction* m_mute = nullptr;
    QAction* m_fullScreen = nullptr;
};

} // namespace recre
