#pragma once

#include "app/games/board/BoardView.h"
#include "app/games/board/GridScene.h"
#include "app/games/board/TickScene.h"
#include "app/shell/MainWindow.h"

#include <QAbstractButton>
#include <QTemporaryDir>

namespace recre::test {

/// Half of a key stroke, with what QTest cannot say of it.
struct KeyStroke {
    Qt::Key key;
    bool isRelease = false;
    bool isRepeat = false;
    quint32 scanCode = 0;
};

/// The real window, with a folder of its own, driven as a player would. A step that cannot be taken throws, which fails
/// the test.
class TestWindow {
public:
    /// Opens on the home page.
    explicit TestWindow(QSize size = {1120, 720});
    ~TestWindow();
    Q_DISABLE_COPY_MOVE(TestWindow)

    /// Quits, and starts again with the same data.
    void relaunch();
    /// For the calendar alone.
    void startNextDay() { m_today = m_today.addDays(1); }
    /// Lets days pass until the challenge is at that game, and goes home.
    void waitForChallengeOf(const QString& game);

    MainWindow& window() const { return *m_window; }
    Services& services() const { return m_window->services(); }
    QString pathOf(const QString& name) const { return m_folder.filePath(name); }
    /// Returns its path.
    QString writeFile(const QString& name, const QByteArray& contents) const;

    /// The dialog on top, or else the window.
    QWidget& front() const;
    /// The visible widgets of that type in front().
    template <typename T>
    QList<T*> all() const
    {
        QList<T*> widgets = front().findChildren<T*>();
        widgets.removeIf([](const T* widget) { return !widget->isVisible(); });
        return widgets;
    }
    /// The first of them whose accessible name, object name or text is `name`; with no name, the first.
    template <typename T>
    T& find(const QString& name = {}) const
    {
        for (T* widget : all<T>()) {
            if (name.isEmpty() || isNamed(*widget, name))
                return *widget;
        }
        throw std::runtime_error("no visible widget named " + name.toStdString());
    }
    /// All the text on show in labels and buttons.
    QString text() const;
    /// Whether a widget of that name is visible.
    bool shows(const QString& name) const;
    QString banner() const;
    /// What has been announced since the last call.
    QString heard() const { return std::exchange(*m_announced, {}).join(' '); }

    void click(const QString& button) const;
    /// Through the window, so that the second half goes to whatever is then under the pointer.
    void doubleClick(const QWidget& widget) const;
    void clickCell(Cell cell) const;
    /// Clicks the cell of a move. In a quiz, goes on from any verdict, and then clicks or types the answer.
    void playMove(Move move) const;
    /// To the widget that has the focus, and through the window's shortcuts.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    void sendKey(const KeyStroke& stroke) const;
    bool canTrigger(const QString& entry) const;
    void triggerMenu(const QString& entry) const;
    /// Opens that tab of « Espace adultes », and clicks `button` there if one is named.
    void openAdults(AdultsTab tab, const QString& button = {}) const;
    /// Adds a profile, and ticks it as being here.
    ProfileId invite(const QString& name, Audience audience = Audience::Readers) const;
    /// From the menu of a button.
    void pickFrom(const QString& button, const QString& entry) const;
    /// Answers the file dialog that is open.
    void chooseFile(const QString& path) const;
    void drop(const QString& path) const;
    /// Handles what is queued, and what was to be deleted.
    static void settle();

    /// Starts that deal. In a real-time game, time then passes through tick() alone.
    void play(const Setup& setup) const;
    /// Opens a home card, and then its set-up page.
    void setUp(const QString& card) const;
    /// Opens a home card and plays a few moves, after which the game waits.
    void begin(const QString& card) const;

    /// These need a game's page.
    GamePresenter& presenter() const;
    GameModel& model() const { return presenter().model(); }
    template <typename Model>
    Model& modelAs() const
    {
        return dynamic_cast<Model&>(model());
    }
    BoardView& view() const { return find<BoardView>(); }
    GridScene& grid() const { return dynamic_cast<GridScene&>(presenter().scene()); }
    /// Its advance() lets time pass without waiting.
    TickDriver& ticks() const { return dynamic_cast<TickDriver&>(presenter().driver()); }
    /// Lets a countdown and that many ticks pass, unless the game waits or ends. From then on real time is ignored.
    void tick(int count) const;
    /// Clicks the expert's moves until the game is over.
    void solve() const;

private:
    static bool isNamed(const QWidget& widget, const QString& name);
    void launch();

    QTemporaryDir m_folder;
    QSize m_size;
    QDate m_today = QDate::currentDate();
    quint32 m_launches = 0;
    std::shared_ptr<QStringList> m_announced = std::make_shared<QStringList>();
    std::unique_ptr<Preferences> m_preferences;
    std::unique_ptr<Translations> m_translations;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace recre::test
