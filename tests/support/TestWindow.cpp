#include "tests/support/TestWindow.h"

#include "app/games/Frontends.h"
#include "app/kit/widgets/Announcer.h"
#include "app/kit/widgets/Canvas.h"
#include "app/kit/widgets/ProgressDialog.h"
#include "core/games/quiz/Model.h"
#include "core/play/Files.h"
#include "tests/core/games/Variants.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTest>

namespace recre::test {
namespace {

QString plain(QString text)
{
    return text.replace("&&", "\t").remove('&').replace('\t', '&').trimmed();
}

QAction* enabledEntry(const QList<QAction*>& actions, const QString& entry)
{
    const auto found = std::ranges::find_if(
        actions, [&entry](const QAction* action) { return action->isEnabled() && plain(action->text()) == entry; });
    return found == actions.end() ? nullptr : *found;
}

void trigger(const QList<QAction*>& actions, const QString& entry)
{
    QAction* action = enabledEntry(actions, entry);
    if (action == nullptr)
        throw std::runtime_error("no enabled menu entry named " + entry.toStdString());
    action->trigger();
    TestWindow::settle();
}

} // namespace

TestWindow::TestWindow(QSize size) : m_size(size)
{
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    // Qt's file dialog keeps settings of its own, which must not be the user's.
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, pathOf("config"));
    launch();
}

TestWindow::~TestWindow() = default;

void TestWindow::relaunch()
{
    m_window.reset();
    m_preferences.reset();
    launch();
}

void TestWindow::waitForChallengeOf(const QString& game)
{
    m_today = challengeDayOf(game, m_today);
    m_window->router().goHome();
}

QString TestWindow::writeFile(const QString& name, const QByteArray& contents) const
{
    Files::write(pathOf(name), contents);
    return pathOf(name);
}

QWidget& TestWindow::front() const
{
    QWidget* dialog = QApplication::activeModalWidget();
    return dialog != nullptr ? *dialog : *m_window;
}

QString TestWindow::text() const
{
    QStringList texts;
    for (const QLabel* label : all<QLabel>())
        texts << plain(label->text());
    for (const Canvas* picture : all<Canvas>())
        texts << picture->accessibleName();
    for (const QAbstractButton* button : all<QAbstractButton>())
        texts << plain(button->accessibleName().isEmpty()
                           ? button->text()
                           : button->accessibleName() + ' ' + button->accessibleDescription());
    return texts.join('\n');
}

bool TestWindow::shows(const QString& name) const
{
    return std::ranges::any_of(all<QWidget>(), [&name](const QWidget* widget) { return isNamed(*widget, name); });
}

QString TestWindow::banner() const
{
    return m_window->findChild<Banner*>("banner")->message();
}

void TestWindow::click(const QString& button) const
{
    auto& widget = find<QAbstractButton>(button);
    // A list that scrolls looks up what is pressed on the screen, which may be smaller than the window.
    const QList<QScrollArea*> areas = all<QScrollArea>();
    if (std::ranges::any_of(areas, [&widget](const QScrollArea* area) {
            return area->isAncestorOf(&widget) && area->verticalScrollBar()->maximum() > 0;
        }))
        widget.click();
    else
        QTest::mouseClick(&widget, Qt::LeftButton, {}, {8, widget.height() / 2});
    settle();
}

void TestWindow::doubleClick(const QWidget& widget) const
{
    QTest::mouseDClick(front().windowHandle(), Qt::LeftButton, {}, widget.mapTo(&front(), widget.rect().center()));
    settle();
}

void TestWindow::clickCell(Cell cell) const
{
    QTest::mouseClick(view().viewport(), Qt::LeftButton, {}, view().mapFromScene(grid().cellRect(cell).center()));
}

void TestWindow::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const
{
    QTest::keyClick(front().focusWidget() != nullptr ? front().focusWidget() : &front(), key, modifiers);
    settle();
}

void TestWindow::sendKey(const KeyStroke& stroke) const
{
    QKeyEvent event(stroke.isRelease ? QEvent::KeyRelease : QEvent::KeyPress, stroke.key, {}, stroke.scanCode, 0, 0, {},
                    stroke.isRepeat);
    QCoreApplication::sendEvent(front().focusWidget(), &event);
}

bool TestWindow::canTrigger(const QString& entry) const
{
    return enabledEntry(m_window->menuBar()->findChildren<QAction*>(), entry) != nullptr;
}

void TestWindow::triggerMenu(const QString& entry) const
{
    trigger(m_window->menuBar()->findChildren<QAction*>(), entry);
}

void TestWindow::openAdults(AdultsTab tab, const QString& button) const
{
    m_window->router().showAdults(tab);
    settle();
    if (!button.isEmpty())
        click(button);
}

ProfileId TestWindow::invite(const QString& name, Audience audience) const
{
    Profiles& profiles = services().profiles;
    const ProfileId id = profiles.add(name, "owl", audience);
    profiles.setAttendance(profiles.attendance().toggled(id));
    settle();
    return id;
}

void TestWindow::pickFrom(const QString& button, const QString& entry) const
{
    QMenu* menu = find<QPushButton>(button).menu();
    emit menu->aboutToShow();
    trigger(menu->actions(), entry);
}

void TestWindow::chooseFile(const QString& path) const
{
    find<QLineEdit>("fileNameEdit").setText(path);
    dynamic_cast<QDialog&>(front()).accept();
    settle();
}

void TestWindow::drop(const QString& path) const
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
    const QPointF place = m_window->rect().center();
#else
    const QPoint place = m_window->rect().center();
#endif
    QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(m_window->windowHandle(), &enter);
    QDropEvent release(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(m_window->windowHandle(), &release);
    settle();
}

void TestWindow::settle()
{
    while (qobject_cast<ProgressDialog*>(QApplication::activeModalWidget()) != nullptr)
        QTest::qWait(10);
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    // With no window manager, nothing gives the focus back when a dialog closes.
    const QWidgetList windows = QApplication::topLevelWidgets();
    const auto main = std::ranges::find_if(
        windows, [](QWidget* widget) { return widget->isVisible() && widget->inherits("QMainWindow"); });
    if (QApplication::activeModalWidget() == nullptr && main != windows.end() && !(*main)->isActiveWindow())
        (*main)->activateWindow();
    QCoreApplication::processEvents();
}

void TestWindow::play(const Setup& setup) const
{
    m_window->router().playDeal(setup);
    settle();
    if (model().isRealTime())
        tick(0);
}

void TestWindow::setUp(const QString& card) const
{
    click(card);
    click("variant");
}

void TestWindow::begin(const QString& card) const
{
    click(card);
    if (model().isRealTime()) {
        tick(0);
        press(Qt::Key_Up);
        tick(3);
        press(Qt::Key_Space);
    } else if (view().controls() != nullptr) {
        playMove(nextMove(model(), BotLevel::Expert));
    } else {
        clickCell(grid().isPlayable({1, 1}) ? Cell{1, 1} : nextMove(model(), BotLevel::Normal).cell());
        if (!QTest::qWaitFor([this] { return grid().driver()->awaitsPerson(); }))
            throw std::runtime_error("the computer did not answer");
    }
}

GamePresenter& TestWindow::presenter() const
{
    return dynamic_cast<GamePage&>(*m_window->currentPage()).presenter();
}

void TestWindow::tick(int count) const
{
    using enum TickDriver::State;
    TickDriver& driver = ticks();
    driver.frameTimer().blockSignals(true);
    const int target = model().cursor() + count;
    while (model().cursor() < target && (driver.state() == Running || driver.state() == Countdown))
        driver.advance(model().moveDuration() / 2);
}

void TestWindow::playMove(Move move) const
{
    const auto* asking = dynamic_cast<const quiz::Model*>(&model());
    if (asking == nullptr)
        return clickCell(move.cell());
    if (presenter().scene().awaitsAnyone())
        press(Qt::Key_Return);
    const QString answer = quiz::answerOf(move).value();
    const std::vector<Face>& choices = asking->question().choices;
    if (const auto choice = std::ranges::find(choices, answer, quiz::answerText); choice != choices.end()) {
        const QList<QAbstractButton*> buttons = view().controls()->findChildren<QAbstractButton*>();
        const auto button = std::ranges::find_if(buttons, [&choice](const QAbstractButton* candidate) {
            return candidate->isVisible() &&
                   plain(candidate->accessibleName()).endsWith(": " + plain(quiz::shownText(*choice)));
        });
        if (button == buttons.end())
            throw std::runtime_error("that answer is not on show");
        QTest::mouseClick(*button, Qt::LeftButton);
    } else {
        find<QLineEdit>().setText(answer);
        press(Qt::Key_Return);
    }
}

void TestWindow::solve() const
{
    constexpr int plenty = 400;
    for (int clicks = 0; clicks < plenty && !model().isOver(); ++clicks)
        playMove(nextMove(model(), BotLevel::Expert));
    settle();
}

bool TestWindow::isNamed(const QWidget& widget, const QString& name)
{
    return widget.objectName() == name || plain(widget.accessibleName()) == name ||
           plain(widget.property("text").toString()) == name;
}

void TestWindow::launch()
{
    m_preferences = std::make_unique<Preferences>(pathOf("settings.ini"));
    m_translations = std::make_unique<Translations>(m_preferences->settings().language);
    m_window = std::make_unique<MainWindow>(allFrontends(), *m_preferences, *m_translations, pathOf("data"),
                                            [this] { return m_today; });
    QObject::connect(&Announcer::instance(), &Announcer::said, m_window.get(),
                     [announced = m_announced](const QString& sentence) { *announced << sentence; });
    services().sessions.seedGenerator(++m_launches);
    m_window->router().goHome();
    m_window->resize(m_size);
    m_window->show();
    m_window->activateWindow();
    // Under Wayland, qWaitForWindowActive() returns too soon.
    if (!QTest::qWaitFor([this] { return m_window->isActiveWindow(); }))
        throw std::runtime_error("the window did not open");
}

} // namespace recre::test
