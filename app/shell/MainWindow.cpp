#include "app/shell/MainWindow.h"

#include "app/kit/input/KeyboardLayout.h"
#include "app/kit/services/AdultGuard.h"
#include "app/kit/widgets/ProgressDialog.h"
#include "app/pages/cartable/DialogHelpers.h"
#include "app/pages/cartable/KeepBanner.h"
#include "app/pages/cartable/UnsavedDialog.h"
#include "app/pages/help/GuideDialog.h"
#include "app/pages/help/HelpDialog.h"
#include "app/pages/home/CodeDialog.h"
#include "app/shell/FocusNavigation.h"
#include "app/shell/Menus.h"
#include "app/shell/SaveIndicator.h"
#include "core/cartable/Messages.h"
#include "core/family/AdultCode.h"

#include <QApplication>
#include <QMimeData>
#include <QScreen>

namespace recre {
namespace {

constexpr QSize smallestWindow{600, 560};
constexpr QSize usualWindow{1120, 720};

QString droppedFile(const QMimeData& data)
{
    return data.urls().isEmpty() ? QString() : data.urls().constFirst().toLocalFile();
}

} // namespace

MainWindow::MainWindow(Frontends frontends, Preferences& preferences, Translations& translations,
                       const QString& dataFolder, Calendar today)
    : m_frontends(frontends), m_translations(translations), m_storage(dataFolder),
      m_sessions(m_storage, std::move(today)),
      m_profiles(m_storage, preferences, [this] { return m_sessions.today(); }), m_router(frontends, m_services),
      m_services{m_router, preferences, m_storage, m_sessions, m_profiles, m_sounds, m_voice, m_inputs, dataFolder}
{
    applyAppearance(preferences.settings().appearance);
    setWindowTitle(QStringLiteral("Récré"));
    setAcceptDrops(true);
    placeOnScreen();
    scaleToWindow(size());
    // Takes the application's new font now. Qt would pass it on later, and lay out the first page twice.
    setFont({});
    build();
    KeyboardLayout::instance();
    connectExchanges();
    m_sessions.setAttendance([this] { return m_profiles.attendance(); });
    connect(&m_gamepads, &Gamepads::unknownPadPlugged, this, [this](const QString& name) {
        if (!currentPage()->isWordless())
            m_banner->say(
                tr("Récré ne connaît pas les boutons de la manette « %1 ». Essayez son autre mode, si elle en a un, ou une autre manette.")
                    .arg(name),
                Tone::Warning);
    });
    connect(&m_gamepads, &Gamepads::plugChanged, &m_inputs, &InputAssignment::setPlugged);
    connect(&m_gamepads, &Gamepads::intended, this, [this](const Intent& intent) { operate(*currentPage(), intent); });
    connect(&preferences, &Preferences::changed, this, &MainWindow::onSettingsChanged);
    connect(&m_storage, &Storage::notified, this,
            [this](const QString& message) { m_lastingBanner->say(message, Tone::Warning); });
    connect(&m_storage, &Storage::statusChanged, this, &MainWindow::onSaveStatusChanged);
    connect(&m_router, &Router::said, this,
            [this](const QString& message, Tone tone) { m_banner->say(message, tone); });
    connect(&m_router, &Router::movedOn, this, [this] { m_banner->hide(); });
    connect(&m_profiles, &Profiles::switched, this, [this] {
        m_router.stopLoading();
        m_pages->dropGames();
    });
    connect(&m_profiles, &Profiles::currentDeleted, this, [this](const QString& name) {
        m_lastingBanner->say(
            tr("Le profil « %1 » a été supprimé dans une autre fenêtre. C’est maintenant « %2 » qui joue.")
                .arg(name, m_profiles.current().name),
            Tone::Warning);
    });
}

MainWindow::~MainWindow()
{
    // PageStack and dialogs use the services, which as members would go first.
    m_pages->disconnect(this);
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
}

void MainWindow::whenDataIsOpen(const std::function<void()>& then)
{
    ProgressDialog::run(
        tr("Récré met à jour vos parties et vos records"), this,
        [this](const Progress& progress) { m_storage.waitUntilOpen(progress); },
        [then](const std::optional<UserError>&) { then(); }, ProgressDialog::Stoppable::No);
}

void MainWindow::tidyUp()
{
    try {
        Trash(m_storage).eraseExpired(m_sessions.today());
    } catch (const UserError&) {
        // Nobody asked for it now, and the next launch tries again.
    }
    for (const Frontend* frontend : m_frontends)
        frontend->tidyUp(m_services);
    m_exchanges.start();
}

void MainWindow::guardFileDialog(QWidget* context, const std::function<void()>& open)
{
    if (isLocked())
        asAdult(m_services, context, open);
    else
        open();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    // With nothing to ask about, `quit` runs at once. After a question, it closes the window again.
    const auto isAsking = std::make_shared<bool>(false);
    if (!m_mayClose) {
        const auto quit = [this, isAsking] {
            m_mayClose = true;
            if (*isAsking)
                QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
        };
        const auto leave = [this, quit] {
            m_pages->leave([this, quit] { UnsavedDialog::askIfNeeded(m_services, this, quit); });
        };
        // The lock does not hold up a computer that is shutting down.
        if (isLocked() && !qApp->isSavingSession())
            asAdult(m_services, this, leave);
        else
            leave();
    }
    *isAsking = true;
    m_services.preferences.setWindowGeometry(saveGeometry());
    event->setAccepted(std::exchange(m_mayClose, false));
}

void MainWindow::changeEvent(QEvent* event)
{
    QMainWindow::changeEvent(event);
    if (event->type() == QEvent::WindowStateChange && m_menus != nullptr)
        showState();
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        m_exchanges.request();
}

void MainWindow::resizeEvent(QResizeEvent* event)
{
    scaleToWindow(size());
    QMainWindow::resizeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedFile(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->acceptProposedAction();
    m_router.openFile(droppedFile(*event->mimeData()));
}

void MainWindow::build()
{
    delete std::exchange(m_menus, nullptr);
    m_menus = new Menus;
    setMenuBar(m_menus);
    connectMenus();
    // A hidden menu bar would take its shortcuts with it. They go when it is replaced.
    for (const QMenu* menu : m_menus->findChildren<QMenu*>())
        addActions(menu->actions());

    m_pages = new PageStack(m_frontends, m_exchanges, m_services);
    m_router.setPages(m_pages);
    connect(m_pages, &PageStack::codeRequested, this, &MainWindow::askForCode);
    connect(m_pages, &PageStack::leaveFullScreenRequested, this, [this] { setFullScreen(false); });
    connect(m_pages, &PageStack::helpRequested, m_menus, &Menus::helpRequested);
    connect(m_pages, &PageStack::commandsChanged, this, [this] {
        showState();
        m_exchanges.setRepeating(qobject_cast<GamePage*>(currentPage()) == nullptr);
    });

    auto* central = new QWidget;
    auto* column = new QVBoxLayout(central);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_lastingBanner = new Banner);
    column->addWidget(m_banner = new Banner);
    auto* keepBanner = new KeepBanner(m_services);
    keepBanner->setObjectName("keepBanner");
    connect(&m_router, &Router::movedOn, keepBanner, &QWidget::hide);
    connect(&m_router, &Router::entered, keepBanner, &KeepBanner::showFor);
    column->addWidget(keepBanner);
    column->addWidget(m_pages, 1);
    column->addWidget(new SaveIndicator(m_storage));
    m_banner->setObjectName("banner");
    m_lastingBanner->setObjectName("lastingBanner");
    delete takeCentralWidget();
    setCentralWidget(central);
    showState();
}

void MainWindow::connectMenus()
{
    connect(m_menus, &Menus::commandRequested, this, [this](Command command) { currentPage()->run(command); });
    connect(m_menus, &Menus::backRequested, this, [this] { currentPage()->goBack(); });
    connect(m_menus, &Menus::openRequested, this, &MainWindow::askForFileToOpen);
    connect(m_menus, &Menus::codeRequested, this, &MainWindow::askForCode);
    connect(m_menus, &Menus::familyRequested, this, [this] { m_router.showFamily(FamilyTab::Overview); });
    connect(m_menus, &Menus::adultsRequested, &m_router, &Router::showAdults);
    connect(m_menus, &Menus::quitRequested, this, &QWidget::close);
    connect(m_menus, &Menus::helpRequested, this,
            [this] { (new HelpDialog(m_frontends, currentPage()->game(), m_services, this))->open(); });
    connect(m_menus, &Menus::guideRequested, this, [this] { (new GuideDialog(this))->open(); });
    connect(m_menus, &Menus::aboutRequested, this, [this] { showAbout(this); });
    connect(m_menus, &Menus::fullScreenToggled, this, &MainWindow::setFullScreen);
    connect(m_menus, &Menus::muteToggled, this, [this](bool muted) {
        Settings settings = m_services.preferences.settings();
        settings.muted = muted;
        m_services.preferences.setSettings(settings);
    });
}

void MainWindow::connectExchanges()
{
    // Whatever changes a deck, a level or a class also changes the page, or gives the window back its focus.
    connect(&m_router, &Router::movedOn, &m_exchanges, &ExchangeScheduler::request, Qt::QueuedConnection);
    connect(&m_profiles, &Profiles::changed, &m_exchanges, &ExchangeScheduler::request);
    m_sessions.onGameFinished([this] { QTimer::singleShot(0, &m_exchanges, &ExchangeScheduler::request); });
    connect(&m_exchanges, &ExchangeScheduler::merged, this, &MainWindow::onMerged);
}

void MainWindow::onMerged(const cartable::MergeReport& report)
{
    m_profiles.reloadAfterRemovals();
    // A game must not go on for a pupil who has been removed: saving it would bring the profile back.
    const auto* game = qobject_cast<GamePage*>(currentPage());
    const auto hasGone = [this](std::optional<ProfileId> id) { return id && !m_profiles.find(*id); };
    if (game != nullptr && (hasGone(game->presenter().session().profile()) ||
                            std::ranges::any_of(game->presenter().session().participants().people(), hasGone)))
        m_pages->closeGames();
    // An open dialog may belong to a tile that refreshing would delete.
    if (QApplication::activeModalWidget() == nullptr)
        m_pages->refresh();
    if (const QStringList warnings = cartable::Messages::warnings(report); !warnings.isEmpty())
        m_lastingBanner->say(withNotes({}, warnings), Tone::Warning);
}

void MainWindow::placeOnScreen()
{
    const QSize available = screen()->availableSize();
    setMinimumSize(smallestWindow.boundedTo(available));
    if (!restoreGeometry(m_services.preferences.windowGeometry()))
        resize(usualWindow.boundedTo(available * 0.9));
}

void MainWindow::onSettingsChanged(const Settings& previous)
{
    const Settings& settings = m_services.preferences.settings();
    m_mayLeaveFullScreen = m_mayLeaveFullScreen && settings.isLocked;
    if (settings.appearance != previous.appearance)
        applyAppearance(settings.appearance);
    showState();
    // Queued, as the page that made the change is replaced too.
    if (settings.language != previous.language)
        QMetaObject::invokeMethod(this, &MainWindow::rebuild, Qt::QueuedConnection);
}

void MainWindow::onSaveStatusChanged()
{
    if (!m_storage.status().cause.isEmpty() || currentPage() == nullptr)
        return;
    // The fault has passed. The page may show an error, or a copy that lacks what other windows have stored.
    if (m_banner->tone() == Tone::Failure)
        m_banner->hide();
    m_profiles.reload();
    m_pages->refresh();
}

/// Every game is stored and every draft kept, so building the pages anew is simpler than having each one retranslate
/// itself.
void MainWindow::rebuild()
{
    m_translations.use(m_services.preferences.settings().language);
    const PageStack::Bookmark reopen = m_pages->bookmark();
    const QString trouble = m_lastingBanner->message();

    m_pages->disconnect(this);
    build();
    reopen(*m_pages);
    if (!trouble.isEmpty())
        m_lastingBanner->say(trouble, Tone::Warning);
}

void MainWindow::showState()
{
    const Settings& settings = m_services.preferences.settings();
    m_sounds.setVolume(settings.volume);
    m_sounds.setMuted(settings.muted);
    // The profiles are not read before there is a page, as the database may still be opening.
    const bool isClass = currentPage() != nullptr && m_profiles.isClass();
    m_menus->showState(currentPage(), {settings.muted, isFullScreen(), isClass});
    // On a small child's page, the button of a locked window would lead to a dialog of words.
    const bool isWordless = currentPage() != nullptr && currentPage()->isWordless();
    m_pages->showFullScreenButtons(isFullScreen() && !(isWordless && isLocked()));
    if (isLocked() && !isFullScreen() && !m_mayLeaveFullScreen)
        QMetaObject::invokeMethod(
            this, [this] { setFullScreen(true); }, Qt::QueuedConnection);
}

bool MainWindow::isLocked() const
{
    return m_services.preferences.settings().isLocked && AdultCode(m_services.dataFolder).isSet();
}

void MainWindow::setFullScreen(bool isFullScreen)
{
    const auto apply = [this, isFullScreen] {
        m_mayLeaveFullScreen = !isFullScreen && isLocked();
        setWindowState(windowState().setFlag(Qt::WindowFullScreen, isFullScreen));
    };
    if (isFullScreen || !isLocked()) {
        apply();
        return;
    }
    // The menu's entry must stay ticked until the code is given.
    showState();
    asAdult(m_services, this, apply);
}

void MainWindow::askForCode()
{
    (new CodeDialog(m_router, this))->open();
}

void MainWindow::askForFileToOpen()
{
    askForFile({.title = tr("Ouvrir"), .filter = m_router.fileFormats().dialogFilter()}, this,
               [this](const QString& path) { m_router.openFile(path); });
}

} // namespace recre
