#include "tests/support/TestWindow.h"

#include "app/Frontends.h"
#include "core/play/Files.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QTest>

namespace recre::test {
namespace {

QString plain(QString text)
{
    return text.replace("&&", "\t").remove('&').replace('\t', '&').trimmed();
}

} // namespace

TestWindow::TestWindow(QSize size) : m_size(size)
{
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    launch();
}

TestWindow::~TestWindow() = default;

void TestWindow::relaunch()
{
    m_window.reset();
    m_preferences.reset();
    launch();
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
    for (const QAbstractButton* button : all<QAbstractButton>())
        texts << plain(button->accessibleName().isEmpty()
                           ? button->text()
                           : button->accessibleName() + ' ' + button->accessibleDescription());
    return texts.join('\n');
}

void TestWindow::click(const QString& button) const
{
    auto& widget = find<QAbstractButton>(button);
    // A check box takes clicks on its sign and its text only.
    QTest::mouseClick(&widget, Qt::LeftButton, {}, {8, widget.height() / 2});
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

void TestWindow::triggerMenu(const QString& entry) const
{
    for (QAction* action : m_window->menuBar()->findChildren<QAction*>()) {
        if (plain(action->text()) == entry && action->isEnabled()) {
            action->trigger();
            settle();
            return;
        }
    }
    throw std::runtime_error("no enabled menu entry named " + entry.toStdString());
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
    const QPoint place = m_window->rect().center();
    QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(m_window->windowHandle(), &enter);
    QDropEvent release(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(m_window->windowHandle(), &release);
    settle();
}

void TestWindow::settle()
{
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

Session& TestWindow::session() const
{
    return dynamic_cast<GamePage&>(*m_window->currentPage()).session();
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
    m_window = std::make_unique<MainWindow>(allFrontends(), *m_preferences, *m_translations, pathOf("data"));
    m_window->launcher().goHome();
    m_window->resize(m_size);
    m_window->show();
    m_window->activateWindow();
    if (!QTest::qWaitForWindowActive(m_window.get()))
        throw std::runtime_error("the window did not open");
}

} // namespace recre::test
