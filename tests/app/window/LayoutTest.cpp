#include "app/games/snake/editor/LevelEditor.h"
#include "app/kit/widgets/Tile.h"
#include "core/games/Catalogue.h"
#include "tests/core/games/Variants.h"
#include "tests/support/TestWindow.h"

#include <QLabel>
#include <QMenuBar>
#include <QScrollArea>
#include <QTest>

using namespace recre;
using namespace recre::test;

namespace {

bool isWhole(const QWidget& widget)
{
    const auto* label = qobject_cast<const QLabel*>(&widget);
    const bool wraps = label != nullptr && label->wordWrap();
    if (wraps ? widget.heightForWidth(widget.width()) > widget.height() : widget.sizeHint().width() > widget.width())
        return false;
    for (const QWidget* outer = &widget; !outer->isWindow(); outer = outer->parentWidget()) {
        if (qobject_cast<QScrollArea*>(outer->parentWidget()->parentWidget()) != nullptr)
            return true;
        if (!outer->parentWidget()->rect().contains({widget.mapTo(outer->parentWidget(), QPoint()), widget.size()}))
            return false;
    }
    return true;
}

/// What is cut, or lies over something else, in what is on show.
QString faults(const TestWindow& app)
{
    TestWindow::settle();
    QStringList found;
    if (app.front().size().expandedTo(app.window().size()) != app.window().size())
        found << "too large: " + app.front().windowTitle();
    std::vector<const QWidget*> seen;
    for (const QWidget* widget : app.all<QWidget>()) {
        const QString text = widget->property("text").toString();
        if (!widget->inherits("QLabel") && !widget->inherits("QPushButton") && !widget->inherits("QCheckBox"))
            continue;
        if (!text.isEmpty() && !isWhole(*widget))
            found << "cut: " + text;
        for (const QWidget* other : seen) {
            if (other->parentWidget() == widget->parentWidget() && other->geometry().intersects(widget->geometry()))
                found << "overlap: " + text + " and " + other->property("text").toString();
        }
        seen.push_back(widget);
    }
    return found.join(" | ");
}

void change(const TestWindow& app, const std::function<void(Settings&)>& edit)
{
    Settings settings = app.services().preferences.settings();
    edit(settings);
    app.services().preferences.setSettings(settings);
    TestWindow::settle();
}

void resize(const TestWindow& app, QSize size)
{
    app.window().resize(size);
    TestWindow::settle();
}

/// The sizes of all the controls on show.
QString geometries(const TestWindow& app)
{
    TestWindow::settle();
    QString text;
    QDebug out(&text);
    for (const QAbstractButton* button : app.all<QAbstractButton>())
        out << button->accessibleName() << button->mapTo(&app.window(), QPoint()) << button->size() << '\n';
    return text;
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void nothingIsCutOrOverlaps_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<bool>("isEnglish");
        QTest::addColumn<bool>("isLarge");
        for (const bool isEnglish : {false, true}) {
            for (const bool isLarge : {false, true})
                QTest::addRow("smallest, English %d, large %d", isEnglish, isLarge)
                    << QSize(800, 560) << isEnglish << isLarge;
        }
        QTest::newRow("1200 x 720, large") << QSize(1200, 720) << false << true;
        QTest::newRow("1920 x 1080") << QSize(1920, 1080) << false << false;
    }

    void nothingIsCutOrOverlaps()
    {
        QFETCH(QSize, size);
        QFETCH(bool, isEnglish);
        QFETCH(bool, isLarge);
        const TestWindow app(size);
        app.services().profiles.add("Marie-Charlotte", "owl");
        change(app, [&](Settings& settings) { settings.language = isEnglish ? Language::English : Language::French; });
        change(app, [&](Settings& settings) { settings.appearance.largeText = isLarge; });
        QCOMPARE(app.text().contains("What shall we play today?"), isEnglish);
        QCOMPARE(faults(app), "");
        for (const Game* game : catalogue()) {
            app.begin(game->id());
            for (const Qt::Key key : {Qt::Key_P, Qt::Key_L, Qt::Key_E, Qt::Key_K, Qt::Key_Comma, Qt::Key_F1}) {
                app.press(key, key == Qt::Key_F1 ? Qt::NoModifier : Qt::ControlModifier);
                QCOMPARE(faults(app), "");
                if (app.window().currentPage()->inherits("recre::snake::LevelEditor")) {
                    app.click(isEnglish ? "Name, size, rules…" : "Nom, taille, règles…");
                    QCOMPARE(faults(app), "");
                    app.press(Qt::Key_Escape);
                }
                app.press(Qt::Key_Escape);
                app.window().launcher().open(*game);
                QCOMPARE(faults(app), "");
            }
            while (!app.model().isOver() && app.model().moveCount() < 100'000)
                app.model().play(app.model().botMove(app.model().isRealTime() ? BotLevel::Easy : BotLevel::Expert));
            QCOMPARE(faults(app), "");
            app.window().currentPage()->run(Command::Replay);
            QCOMPARE(faults(app), "");
            for (const auto show : {&Launcher::showRecords, &Launcher::askWhoPlays, &Launcher::goHome}) {
                (app.window().launcher().*show)();
                QCOMPARE(faults(app), "");
            }
        }
    }

    void controlsGrowWithTheWindow()
    {
        const TestWindow app({1024, 600});
        app.click("proximity");
        const QWidget& button = app.find<QWidget>("Indice");
        const int height = button.height();
        resize(app, {1920, 1080});
        QVERIFY(button.height() * 10 >= height * 14);
        resize(app, {1024, 600});
        QCOMPARE(button.height(), height);
    }

    void theHomeCardsFitTheirColumnsToTheWindow()
    {
        const TestWindow app;
        const auto columns = [&app] {
            const QList<Tile*> cards = app.all<Tile>();
            return std::ranges::count(cards, cards.front()->y(), &Tile::y);
        };
        QCOMPARE(columns(), 3);
        resize(app, {800, 1280});
        QCOMPARE(columns(), 2);
        resize(app, {800, 560});
        QCOMPARE(columns(), 3);
    }

    void aPageThatWasResizedIsAsOneMadeAtThatSize_data()
    {
        QTest::addColumn<QStringList>("clicks");
        QTest::newRow("home") << QStringList();
        QTest::newRow("game") << QStringList{"morpion"};
        QTest::newRow("records") << QStringList{"Records"};
        QTest::newRow("levels") << QStringList{"snake"};
        QTest::newRow("editor") << QStringList{"snake", "Créer un niveau"};
    }

    void aPageThatWasResizedIsAsOneMadeAtThatSize()
    {
        QFETCH(QStringList, clicks);
        constexpr QSize large(1920, 1080);
        QStringList layouts;
        for (const QSize first : {large, QSize(800, 560)}) {
            const TestWindow app(first);
            for (const QString& button : clicks)
                app.click(button);
            resize(app, large);
            layouts << geometries(app);
        }
        QCOMPARE(layouts[1].split('\n'), layouts[0].split('\n'));
    }

    void noSettingCostsTheEditorItsHistory()
    {
        const TestWindow app;
        app.click("snake");
        app.click("Créer un niveau");
        app.press(Qt::Key_Space);
        const QPointer editor = &app.find<snake::LevelEditor>();
        QVERIFY(editor->can(Command::Undo));
        change(app, [](Settings& settings) { settings.appearance = {.theme = ThemeId::Ardoise, .largeText = true}; });
        QVERIFY(editor && editor->can(Command::Undo));
        change(app, [](Settings& settings) { settings.language = Language::English; });
        const snake::Document& document = app.find<snake::LevelEditor>().document();
        QCOMPARE(document.blueprint().level().walls.size(), 1U);
        app.click("Undo");
        QVERIFY(document.blueprint().level().walls.empty() && !document.isModified());
    }

    void fullScreenHidesTheMenuBarAndKeepsItsShortcuts()
    {
        const TestWindow app;
        app.click("proximity");
        app.press(Qt::Key_F11);
        QVERIFY(app.window().isFullScreen() && app.window().menuBar()->isHidden());
        app.press(Qt::Key_H, Qt::ControlModifier);
        QVERIFY(app.model().record().assisted);
        app.press(Qt::Key_F11);
        QVERIFY(app.window().menuBar()->isVisible());
    }

    void theGoalAndTheKeysAreAClickAwayInTheSmallestWindow()
    {
        const TestWindow app({800, 560});
        app.play(variantOf("snake", "person person person person"));
        app.click("Règles");
        QVERIFY(app.text().contains("Le serpent avance tout seul") && !app.all<Keycaps>().isEmpty());
    }

    void theCodeIsShownAcrossTheWindow()
    {
        const TestWindow app;
        app.play(variantOf("morpion"));
        app.click("code");
        QVERIFY(app.find<QWidget>("MN-0000-003B").width() > app.window().width() * 0.8);
    }
};

QTEST_MAIN(LayoutTest)
#include "LayoutTest.moc"
