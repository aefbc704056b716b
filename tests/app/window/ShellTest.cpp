#include "app/programs/recre/Arguments.h"
#include "core/games/Catalogue.h"
#include "core/games/GameCode.h"
#include "core/games/morpion/Morpion.h"
#include "core/play/UserError.h"
#include "tests/support/TestMain.h"
#include "tests/support/TestWindow.h"

#include <QCheckBox>
#include <QLabel>
#include <QMenuBar>
#include <QSpinBox>

using namespace recre;
using namespace recre::test;

namespace {

class TimerSpy : public QObject {
public:
    /// Not through QTRY_VERIFY, which asks again after a success, and may then hear a last single shot.
    bool fallsSilent()
    {
        return QTest::qWaitFor([this] { return hearsNothing(); });
    }

    /// Whether a while passes in which no timer fires.
    bool hearsNothing()
    {
        m_heard = false;
        qApp->installEventFilter(this);
        QTest::qWait(120);
        qApp->removeEventFilter(this);
        return !m_heard;
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        m_heard = m_heard || event->type() == QEvent::Timer;
        return false;
    }

private:
    bool m_heard = false;
};

void toggleLargeText(const TestWindow& app)
{
    app.press(Qt::Key_Comma, Qt::ControlModifier);
    app.click("Grand texte");
    TestWindow::settle();
    QCOMPARE(app.find<QCheckBox>("Grand texte").isChecked(),
             app.services().preferences.settings().appearance.largeText);
    app.press(Qt::Key_Escape);
}

} // namespace

class ShellTest : public QObject {
    Q_OBJECT

private slots:
    void pagesAreBuiltOnFirstUse()
    {
        const TestWindow app;
        QCOMPARE(app.window().findChildren<Page*>().size(), 1);
        for (int visit = 0; visit < 2; ++visit) {
            app.click("morpion");
            app.press(Qt::Key_Escape);
            QCOMPARE(app.window().findChildren<Page*>().size(), 2);
        }
        QVERIFY(app.shows("challenge"));
    }

    void theUsualShortcutsWork()
    {
        const TestWindow app;
        QVERIFY(!app.canTrigger("Nouvelle partie"));
        app.click("proximity");
        const QStringList deal = app.model().rows();
        app.press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(app.model().rows() != deal);

        app.press(Qt::Key_F1);
        QVERIFY(app.find<QAbstractButton>("Proximity").isChecked());
        app.press(Qt::Key_Escape);
        app.triggerMenu("À propos de Récré");
        QVERIFY(app.text().contains("MIT"));
        app.press(Qt::Key_Return);
        QVERIFY(app.view().hasFocus());

        for (const bool isOn : {true, false}) {
            app.press(Qt::Key_F11);
            QCOMPARE(app.window().isFullScreen(), isOn);
            app.press(Qt::Key_M, Qt::ControlModifier);
            QCOMPARE(app.services().preferences.settings().muted, isOn);
        }
        app.press(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(!app.window().isVisible());
    }

    void tabReachesEveryControl_data()
    {
        QTest::addColumn<QStringList>("clicks");
        QTest::newRow("home") << QStringList();
        QTest::newRow("family") << QStringList{"Notre famille"};
        QTest::newRow("welcome") << QStringList{"Écrire nos prénoms"};
        for (const char* tab : {"Suivi", "Famille", "Paquets", "Ordinateurs", "Réglages", "Corbeille"})
            QTest::newRow(tab) << QStringList{"Adultes", tab};
        QTest::newRow("tournament") << QStringList{"tournament"};
        QTest::newRow("editor") << QStringList{"snake", "variant", "Créer un niveau"};
        for (const QString& game : gameIds()) {
            QTest::newRow(qPrintable(game)) << QStringList{game};
            QTest::newRow(qPrintable(game + " set-up")) << QStringList{game, "variant"};
        }
    }

    void tabReachesEveryControl()
    {
        QFETCH(QStringList, clicks);
        const TestWindow app;
        for (const QString& button : clicks)
            app.click(button);
        for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Backtab}) {
            // Within a group of thumbnails or of tabs, the arrows take over.
            QList<QAbstractButton*> left = app.all<QAbstractButton>();
            left.removeIf([](const QAbstractButton* button) {
                return !button->isEnabled() || button->group() != nullptr ||
                       (button->focusPolicy() & Qt::TabFocus) == 0;
            });
            QVERIFY(left.size() > 1);
            for (qsizetype presses = 2 * left.size() + 6; presses > 0; --presses) {
                app.press(key);
                left.removeAll(app.window().focusWidget());
            }
            QVERIFY2(left.isEmpty(), qPrintable(left.isEmpty() ? QString() : left.front()->accessibleName()));
        }
    }

    void onlyUndoAndRedoRepeatWhenHeld()
    {
        const TestWindow app;
        QStringList repeating;
        for (const QAction* action : app.window().menuBar()->findChildren<QAction*>()) {
            if (!action->shortcut().isEmpty() && action->autoRepeat())
                repeating << action->shortcut().toString();
        }
        QCOMPARE(repeating, (QStringList{"Ctrl+Z", "Ctrl+Y"}));
    }

    void aVariantIsMadeUpAndRemembered()
    {
        TestWindow app;
        app.click("morpion");
        app.click("variant");
        app.click("Plus d’options");
        auto& line = app.find<QComboBox>("Marques à aligner");
        line.setCurrentText("5");
        app.click("Jouer");
        QVERIFY(app.shows("problem"));
        app.find<QSpinBox>("Largeur").setValue(7);
        app.find<QSpinBox>("Hauteur").setValue(6);
        app.click("Jouer");
        QCOMPARE(app.grid().size(), (GridSize{7, 6}));

        app.relaunch();
        app.click("morpion");
        QCOMPARE(app.grid().size(), (GridSize{7, 6}));
    }

    void largeTextKeepsTheGame_data()
    {
        QTest::addColumn<QString>("card");
        for (const QString& card : gameIds())
            QTest::newRow(qPrintable(card)) << card;
    }

    void largeTextKeepsTheGame()
    {
        QFETCH(QString, card);
        const TestWindow app;
        app.begin(card);
        const Record played = app.model().record();
        toggleLargeText(app);
        app.click(card);
        QCOMPARE(app.model().record().id, played.id);
        QVERIFY(app.model().moveCount() >= played.cursor);
        QVERIFY(app.view().hasFocus());
    }

    void aChangeOfLanguageKeepsThePage()
    {
        const TestWindow app;
        const auto changeLanguage = [&app] {
            const QPointer page = app.window().currentPage();
            Settings settings = app.services().preferences.settings();
            settings.language = settings.language == Language::French ? Language::English : Language::French;
            app.services().preferences.setSettings(settings);
            TestWindow::settle();
            QVERIFY(page.isNull());
        };
        app.click("Notre famille");
        changeLanguage();
        QVERIFY(app.window().currentPage()->inherits("recre::FamilyPage"));

        const Setup deal = morpion::game().setupFor({}, {SeatType{}, SeatType{}});
        app.play(deal);
        changeLanguage();
        QVERIFY(app.model().setup() == deal);

        for (const Cell cell : {Cell{0, 0}, Cell{0, 1}, Cell{1, 0}, Cell{1, 1}, Cell{2, 0}})
            app.clickCell(cell);
        app.click("Revoir");
        changeLanguage();
        changeLanguage();
        QCOMPARE(app.presenter().session().mode(), GameSession::Mode::Replay);
        app.press(Qt::Key_Escape);
        QVERIFY(app.shows("endPanel"));
        QVERIFY(app.text().contains("Renard 1\u00A0victoire"));
        QCOMPARE(app.services().storage.standings().tally(std::nullopt, "morpion").played, 1);
    }

    void noTimerRunsAtRest()
    {
        const TestWindow app;
        TimerSpy timers;
        QVERIFY(timers.fallsSilent());
        for (const QString& game : gameIds()) {
            app.begin(game);
            // The play clock waits for the first move after resuming.
            app.press(Qt::Key_Escape);
            app.click(game);
            if (app.model().isRealTime())
                QVERIFY(!app.ticks().frameTimer().isRunning());
            QVERIFY2(timers.fallsSilent(), qPrintable(game));
            app.press(Qt::Key_Escape);
        }
    }

    void countsHaveTheirSingularInBothLanguages()
    {
        const Game& game = morpion::game();
        Translations translations(Language::French);
        QCOMPARE(game.scoreText(game.classic(), 0), "0 coup");
        QCOMPARE(game.scoreText(game.classic(), 2), "2 coups");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Annuler");
        translations.use(Language::English);
        QCOMPARE(game.scoreText(game.classic(), 0), "0 moves");
        QCOMPARE(game.scoreText(game.classic(), 1), "1 move");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Cancel");
    }

    void argumentsNameAGameACodeOrAFile()
    {
        const Setup deal = morpion::game().classic();
        const QString code = GameCode::write(deal).value();
        QCOMPARE(Arguments::read({"recre"}).game, nullptr);
        QCOMPARE(Arguments::read({"recre", "--game", "pong"}).game, findGame("pong"));
        QVERIFY(Arguments::read({"recre", "--game", "morpion", "--code", code}).deal == deal);
        QCOMPARE(Arguments::read({"recre", "a.json"}).file, "a.json");
        QCOMPARE(Arguments::read({"recre", "file:///jeux/a%20b.json"}).file, "/jeux/a b.json");
        QVERIFY(Arguments::read({"recre", "--help"}).answer.value().contains("--game"));

        QVERIFY_THROWS_EXCEPTION(UserError, Arguments::read({"recre", "--code", "PX-1"}));
        QVERIFY_THROWS_EXCEPTION(UserError, Arguments::read({"recre", "--game", "pong", "--code", code}));
        for (const QStringList& words : {QStringList{"recre", "--game", "chess"},
                                         {"recre", "--game"},
                                         {"recre", "-x"},
                                         {"recre", "a", "b"},
                                         {"recre", "--code", code, "a"}})
            QVERIFY_THROWS_EXCEPTION(UsageError, Arguments::read(words));
    }
};

RECRE_TEST(ShellTest)
#include "ShellTest.moc"
