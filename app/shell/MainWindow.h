#pragma once

#include "app/kit/gamepad/Gamepads.h"
#include "app/kit/widgets/Dialog.h"
#include "app/pages/sharing/ExchangeScheduler.h"
#include "app/shell/Router.h"

#include <QMainWindow>

namespace recre {

class Menus;

/// The application's window. It owns the Services that pages use, the menus, the banners and the PageStack.
class MainWindow : public QMainWindow, public FileDialogGuard {
    Q_OBJECT

public:
    /// The window has no page until router() is asked for one.
    MainWindow(Frontends frontends, Preferences& preferences, Translations& translations, const QString& dataFolder,
               Calendar today = &QDate::currentDate);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    Router& router() { return m_router; }
    Services& services() { return m_services; }
    ExchangeScheduler& exchanges() { return m_exchanges; }
    Gamepads& gamepads() { return m_gamepads; }
    Page* currentPage() const { return m_pages->current(); }

    /// Calls `then` at once, unless the database takes long to open: the window then shows the progress first.
    void whenDataIsOpen(const std::function<void()>& then);
    /// Once at each launch: erases expired items of the trash, and files left by a crash; then starts the exchanges.
    void tidyUp();

    /// A locked window asks for the adult code, as a file dialog can delete any file, the code's own included.
    void guardFileDialog(QWidget* context, const std::function<void()>& open) override;

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void build();
    void connectMenus();

    void placeOnScreen();
    void onSettingsChanged(const Settings& previous);
    void onSaveStatusChanged();

    void connectExchanges();
    void onMerged(const cartable::MergeReport& report);
    void rebuild();
    void showState();
    /// Whether an adult has locked the window in full screen. A lock without an adult code does nothing.
    bool isLocked() const;
    void setFullScreen(bool isFullScreen);
    void askForCode();
    void askForFileToOpen();

    Frontends m_frontends;
    Translations& m_translations;
    Storage m_storage;
    SessionManager m_sessions;
    Profiles m_profiles;
    SoundPlayer m_sounds;
    Voice m_voice;
    InputAssignment m_inputs{[this](const Participant& participant) { return m_profiles.isSmallChild(participant); }};
    Gamepads m_gamepads;
    ExchangeScheduler m_exchanges{m_storage, [this] { return m_sessions.today(); }};
    Router m_router;
    Services m_services;
    Menus* m_menus = nullptr;
    Banner* m_banner = nullptr;
    /// The banner for disk problems, which stays until the player closes it.
    Banner* m_lastingBanner = nullptr;
    PageStack* m_pages = nullptr;
    bool m_mayClose = false;
    /// Whether the adult code was given to leave full screen while locked.
    bool m_mayLeaveFullScreen = false;
};

} // namespace recre
