#include "core/games/Catalogue.h"
#include "core/games/GameCode.h"
#include "core/games/SavedGame.h"
#include "core/games/morpion/Morpion.h"
#include "core/games/proximity/Proximity.h"
#include "core/games/snake/SnakeGame.h"
#include "core/play/Files.h"
#include "core/play/ReplayDriver.h"
#include "tests/support/TestMain.h"
#include "tests/support/TestWindow.h"

#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>

using namespace recre;
using namespace recre::test;
using namespace std::chrono_literals;

namespace {

Standing standing(const TestWindow& app)
{
    return app.services().storage.standings().find(std::nullopt, app.model().setup());
}

bool offersToResume(const TestWindow& app, const QString& card)
{
    const auto& tile = app.find<QWidget>(card);
    return (tile.accessibleName() + tile.accessibleDescription()).contains("Reprendre");
}

Setup smallGrid()
{
    return proximity::game().setupFor({.shape = {.size = {5, 5}}});
}

void enterCode(const TestWindow& app, const QString& code)
{
    app.press(Qt::Key_K, Qt::ControlModifier);
    QTest::keyClicks(&app.find<QLineEdit>(), code);
    app.press(Qt::Key_Return);
}

void addGames()
{
    QTest::addColumn<QString>("game");
    for (const QString& id : gameIds())
        QTest::newRow(qPrintable(id)) << id;
}

} // namespace

class ProgressTest : public QObject {
    Q_OBJECT

private slots:
    void aGameResumesAfterGoingHomeAndAfterQuitting_data() { addGames(); }
    void aGameResumesAfterGoingHomeAndAfterQuitting()
    {
        QFETCH(QString, game);
        TestWindow app;
        QVERIFY(!offersToResume(app, game));
        app.begin(game);
        const Record played = app.model().record();
        app.press(Qt::Key_Escape);
        QVERIFY(offersToResume(app, game));
        app.click(game);
        QCOMPARE(app.model().record().id, played.id);

        app.relaunch();
        QVERIFY(offersToResume(app, game));
        app.click(game);
        QVERIFY(app.model().setup() == played.setup);
        QVERIFY(app.model().record().moves == played.moves);
        QVERIFY(!app.model().isRealTime() || app.ticks().state() == TickDriver::State::Paused);

        app.press(Qt::Key_N, Qt::ControlModifier);
        app.press(Qt::Key_Escape);
        QVERIFY(!offersToResume(app, game));
    }

    void aGameIsSavedAndOpenedElsewhere_data() { addGames(); }
    void aGameIsSavedAndOpenedElsewhere()
    {
        QFETCH(QString, game);
        Record played;
        QByteArray file;
        {
            const TestWindow app;
            app.begin(game);
            played = app.model().record();
            app.press(Qt::Key_S, Qt::ControlModifier);
            app.chooseFile(app.pathOf("partie"));
            file = Files::read(app.pathOf("partie.recre"), 1);
        }
        const TestWindow app;
        app.drop(app.writeFile("partie.recre", file));
        QVERIFY(app.model().setup() == played.setup);
        QVERIFY(app.model().record().moves == played.moves);

        const GamePresenter* presenter = &app.presenter();
        app.drop(app.writeFile("coupée.recre", file.left(file.size() / 2)));
        QVERIFY(app.banner().contains("coupée.recre"));
        QCOMPARE(&app.presenter(), presenter);
    }

    void aResultCountsOnce()
    {
        TestWindow app;
        app.play(smallGrid());
        app.solve();
        const int moves = app.model().moveCount();
        app.triggerMenu("Annuler");
        app.triggerMenu("Rétablir");
        QVERIFY(app.shows("endPanel"));
        app.triggerMenu("Annuler");
        app.relaunch();
        app.click("proximity");
        app.solve();
        QCOMPARE(standing(app).tally, (Tally{1, 1}));
        QCOMPARE(standing(app).best.value().performance.score, moves);
        app.press(Qt::Key_Escape);
        QVERIFY(!offersToResume(app, "proximity"));
    }

    void anAssistedGameSetsNoRecord()
    {
        const TestWindow app;
        app.play(smallGrid());
        app.click("Indice");
        app.solve();
        QCOMPARE(standing(app).tally.won, 1);
        QVERIFY(!standing(app).best);
        QVERIFY(!app.presenter().session().summary()->setsRecord);
    }

    void aFinishedGameIsReplayed()
    {
        const TestWindow app;
        app.play(smallGrid());
        app.solve();
        const GamePresenter* played = &app.presenter();
        app.click("Revoir");
        auto& replay = dynamic_cast<ReplayDriver&>(app.presenter().driver());
        QVERIFY(replay.isPlaying());
        app.press(Qt::Key_Space);
        QVERIFY(!replay.isPlaying());
        app.find<QSlider>().setValue(2);
        app.press(Qt::Key_Left);
        app.clickCell({0, 0});
        QCOMPARE(app.model().cursor(), 1);

        replay.frameTimer().blockSignals(true);
        auto& speed = app.find<QComboBox>("Vitesse");
        speed.setCurrentIndex(speed.currentIndex() + 1);
        app.click("Lecture");
        replay.advance(app.model().moveDuration() + 1ms);
        QCOMPARE(app.model().cursor(), 3);
        replay.advance(1min);
        QVERIFY(app.model().isOver());
        QVERIFY(!replay.isPlaying());

        app.press(Qt::Key_Escape);
        QCOMPARE(&app.presenter(), played);
        QCOMPARE(standing(app).tally.played, 1);
    }

    void aFinishedFileOpensAsAReplayThatPointsToTheLosingMove()
    {
        const TestWindow app;
        const auto lost = morpion::game().start(morpion::game().classic());
        for (const Cell cell : {Cell{0, 0}, Cell{1, 1}, Cell{1, 0}, Cell{2, 0}, Cell{2, 2}, Cell{0, 2}})
            lost->play(Move(cell));
        app.drop(app.writeFile("perdue.recre", SavedGame::encode(lost->record())));
        QCOMPARE(app.presenter().session().mode(), GameSession::Mode::Replay);
        app.find<QSlider>().setValue(4);
        QVERIFY(!app.shows("tip"));
        app.find<QSlider>().setValue(5);
        QVERIFY(app.find<QLabel>("tipText").text().contains("ligne\u00A03, colonne\u00A03"));
        QCOMPARE(standing(app).tally.played, 0);
    }

    void aCodeGivesTheSameDealAndKeepsTheGameInProgress()
    {
        const TestWindow app;
        app.click("proximity");
        const QStringList deal = app.model().rows();
        app.press(Qt::Key_C, Qt::ControlModifier);
        const QString code = QGuiApplication::clipboard()->text();
        QVERIFY(app.find<QAbstractButton>("code").accessibleName().contains(code));
        app.press(Qt::Key_N, Qt::ControlModifier);
        app.clickCell({0, 0});
        const QUuid inProgress = app.model().record().id;

        enterCode(app, code.chopped(1) + (code.back() == '7' ? '8' : '7'));
        QVERIFY(app.shows("problem"));
        app.press(Qt::Key_Escape);
        enterCode(app, code.toLower().replace('-', ' '));
        QCOMPARE(app.model().rows(), deal);
        app.press(Qt::Key_Escape);
        app.click("proximity");
        QCOMPARE(app.model().record().id, inProgress);
    }

    void aDealWhoseSolutionWasShownStaysAssistedWhenOpenedAgain()
    {
        const TestWindow app;
        app.play(smallGrid());
        app.press(Qt::Key_H, Qt::ControlModifier);
        app.solve();
        app.play(smallGrid());
        QVERIFY(app.model().record().assisted);
    }

    void aChallengeIsMeasuredOnlyUntilItIsWon()
    {
        TestWindow app;
        app.waitForChallengeOf("proximity");
        app.click("challenge");
        QVERIFY(!app.model().record().assisted);
        QVERIFY2(app.text().contains("Seule votre première victoire"), qPrintable(app.text()));
        app.solve();
        app.click("Rejouer");
        QVERIFY(app.model().record().assisted);
        QVERIFY2(app.text().contains("Entraînement"), qPrintable(app.text()));
        app.relaunch();
        app.click("challenge");
        QVERIFY(app.model().record().assisted);
        QVERIFY2(app.text().contains("Entraînement"), qPrintable(app.text()));
    }

    void theHomePageTurnsOverAtMidnight()
    {
        TestWindow app;
        app.waitForChallengeOf("proximity");
        app.click("challenge");
        app.solve();
        app.press(Qt::Key_Escape);
        QVERIFY(app.text().contains("Réussi"));
        auto* midnight = app.window().currentPage()->findChild<QTimer*>({}, Qt::FindDirectChildrenOnly);
        QVERIFY(midnight->isActive());
        QCOMPARE_LT(QTime::currentTime().addMSecs(midnight->remainingTime()), QTime(0, 0, 5));
        app.startNextDay();
        midnight->start(0);
        QTRY_VERIFY(app.text().contains("À relever"));
    }

    void aFileOfAnotherKindIsNotTakenForALevel()
    {
        const TestWindow app;
        app.drop(app.writeFile("chanson.mp3", QByteArray("ID3 tags {\0}", 12)));
        QVERIFY2(app.banner().contains("ne sait pas ouvrir ce genre de fichier"), qPrintable(app.banner()));
        app.drop(app.pathOf("absent.pdf"));
        QVERIFY2(app.banner().contains("n’existe pas"), qPrintable(app.banner()));
        app.drop(app.writeFile("niveau.txt", R"({"dimensions": [9, 9], "snake": [[1, 1]]})"));
        QCOMPARE(app.model().game().id(), "snake");
    }

    void aSlipIsTakenBackWithNoDialog_data() { addGames(); }
    void aSlipIsTakenBackWithNoDialog()
    {
        QFETCH(QString, game);
        TestWindow app;
        app.begin(game);
        const Record played = app.model().record();
        const auto isBack = [&] {
            return app.model().record().id == played.id && app.model().record().moves == played.moves;
        };
        app.click("Nouvelle partie");
        app.click("La reprendre");
        QVERIFY(isBack());
        app.press(Qt::Key_R, Qt::ControlModifier);
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(isBack());
        QVERIFY(!app.model().record().assisted);

        app.press(Qt::Key_N, Qt::ControlModifier);
        app.relaunch();
        app.play(findGame(game)->classic());
        app.triggerMenu("Reprendre la partie abandonnée");
        QVERIFY(isBack());
    }

    void aGameTooHeavyToLoadIsRefusedWhileTheWindowLives()
    {
        // Under the first rules, each of these steps moves every food.
        snake::Level level{.size = {100, 100}, .snakes = {{.body = {{0, 0}}}}, .foodLifetime = 1};
        for (int index = 5000; index < level.size.area(); ++index)
            level.food.push_back({level.size.cellAt(index)});
        Record record{.setup = snake::game().setupFor({.level = level, .gentle = true}, {SeatType{}}),
                      .cursor = 2'000'000};
        record.setup.rules = 1;
        record.moves.resize(record.cursor);
        const TestWindow app;
        const QString path = app.writeFile("lourde.recre", SavedGame::encode(record));
        app.drop(path);
        QVERIFY(QTest::qWaitFor([&] { return app.banner().contains("trop lourde"); }, 120'000));
        QVERIFY(app.banner().contains("lourde.recre"));

        app.window().router().openFile(path);
        app.click("morpion");
        QVERIFY(app.banner().isEmpty());
        QCOMPARE_EQ(app.model().game().id(), "morpion");
    }

    void dealingAnewAfterAnUnplayedCodeKeepsTheGameInProgress()
    {
        const TestWindow app;
        app.begin("proximity");
        app.play(smallGrid());
        app.press(Qt::Key_N, Qt::ControlModifier);
        app.press(Qt::Key_Escape);
        QVERIFY(offersToResume(app, "proximity"));
    }

    void aGameWaitsWhileAnotherVariantIsPlayed()
    {
        TestWindow app;
        app.begin("proximity");
        const Record classic = app.model().record();
        app.window().router().play(smallGrid());
        app.clickCell({0, 0});
        app.relaunch();
        app.window().router().play(proximity::game().classic());
        QVERIFY(app.model().setup() == classic.setup);
        QVERIFY(app.model().record().moves == classic.moves);
        app.window().router().play(smallGrid());
        QCOMPARE(app.model().moveCount(), 1);
    }

    void aGameWaitsWhileACodeIsPlayedAndTheHomeCardComesBackToIt()
    {
        TestWindow app;
        app.window().router().play(proximity::game().classic());
        app.clickCell({1, 1});
        const QUuid waiting = app.model().record().id;
        app.play(smallGrid());
        app.solve();
        app.relaunch();
        QVERIFY(offersToResume(app, "proximity"));
        app.click("proximity");
        QCOMPARE(app.model().record().id, waiting);
    }

    void choosingWhatIsBeingPlayedGoesOnWithIt()
    {
        const TestWindow app;
        for (const auto& [card, tile, other] :
             {std::tuple{"memory", "Images", "Lettres"}, {"snake", "La prairie", "La piste sans fin"}}) {
            app.begin(card);
            const Record playing = app.model().record();
            app.press(Qt::Key_L, Qt::ControlModifier);
            app.click(other);
            QVERIFY(app.shows("Jouer"));
            QVERIFY(app.find<QWidget>(tile).accessibleDescription().contains("En cours"));
            app.click(tile);
            app.click("Reprendre");
            QCOMPARE(app.model().record().id, playing.id);
            QVERIFY(app.model().record().moves == playing.moves);
            app.press(Qt::Key_Escape);
        }
    }

    void cardsThatWereSeenSetNoRecordWhenTheirCodeComesBack()
    {
        TestWindow app;
        Setup setup = findGame("memory")->classic();
        app.play(setup);
        app.solve();
        app.relaunch();
        app.play(setup);
        QVERIFY(app.model().record().assisted);
        app.relaunch();
        app.drop(app.writeFile("partie.recre", SavedGame::encode({.setup = setup})));
        QVERIFY(app.model().record().assisted);
        ++setup.seed;
        app.play(setup);
        QVERIFY(!app.model().record().assisted);
    }

    void aRecordIsNotEqualledByItselfWhenThePageIsRebuilt()
    {
        const TestWindow app;
        app.play(smallGrid());
        app.solve();
        Settings settings = app.services().preferences.settings();
        settings.language = Language::English;
        app.services().preferences.setSettings(settings);
        TestWindow::settle();
        QVERIFY2(app.text().contains("First record"), qPrintable(app.text()));
        QVERIFY(!app.text().contains("equalled"));
    }

    void aSavedGameOpensWhateverItsSuffix()
    {
        const TestWindow app;
        app.drop(app.writeFile("partie.json", SavedGame::encode({.setup = smallGrid()})));
        QVERIFY(app.model().setup() == smallGrid());
    }

    void theDailyChallengeHasItsOwnPlaceAndStartsAStreak()
    {
        TestWindow app;
        app.waitForChallengeOf("proximity");
        app.begin("proximity");
        app.press(Qt::Key_Escape);
        app.begin("challenge");
        const QDate today = app.model().setup().challengeDay;
        QVERIFY(app.model().setup() == dailyChallenge(today).setup);

        app.relaunch();
        QVERIFY(offersToResume(app, "challenge"));
        app.click("challenge");
        app.solve();
        QCOMPARE(app.services().storage.results().streak(app.services().profiles.current().id, today).days, 1);
        app.press(Qt::Key_Escape);
        QVERIFY(!offersToResume(app, "challenge"));
        QVERIFY(offersToResume(app, "proximity"));
    }
};

RECRE_TEST(ProgressTest)
#include "ProgressTest.moc"
