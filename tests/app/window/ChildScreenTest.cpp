#include "app/pages/profiles/ChildButtons.h"
#include "core/games/Catalogue.h"
#include "core/play/Files.h"
#include "tests/support/Lettering.h"
#include "tests/support/TestMain.h"
#include "tests/support/TestWindow.h"

#include <QMenuBar>

using namespace recre;
using namespace recre::test;

namespace {

void seatSmallChild(const TestWindow& app)
{
    Settings settings = app.services().preferences.settings();
    settings.appearance.reducedMotion = true;
    app.services().preferences.setSettings(settings);
    app.services().profiles.switchTo(app.services().profiles.add("Lou", "rabbit", Audience::SmallChild));
    TestWindow::settle();
}

/// Every word that the window paints. Figures are not words.
QString wordsOnScreen(const TestWindow& app)
{
    TestWindow::settle();
    QStringList words;
    for (QWidget* widget : app.all<QWidget>()) {
        for (const Lettering& lettering :
             widget->inherits("QGraphicsView") ? std::vector<Lettering>() : letteringOf(*widget))
            words << lettering.text;
    }
    return words.filter(QRegularExpression("\\p{L}")).join(", ");
}

void playToTheEnd(const TestWindow& app)
{
    for (GameModel& model = app.model(); !model.isOver();)
        model.play(nextMove(model, BotLevel::Hard));
    TestWindow::settle();
}

QString voiceProgram()
{
    return QCoreApplication::applicationDirPath() + "/../bin/recre-voice";
}

/// Gives speech-dispatcher, in a folder of the test's, a voice that writes what it is given to a file.
void installWritingVoice(const TestWindow& app, const QString& language)
{
    QDir().mkpath(app.pathOf("speech/speech-dispatcher/modules"));
    QFile(app.pathOf("speech")).setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    app.writeFile("speech/speech-dispatcher/speechd.conf", "Timeout 1\n"
                                                           "AudioOutputMethod \"libao\"\n"
                                                           "AddModule \"file\" \"sd_generic\" \"file.conf\"\n"
                                                           "DefaultModule file\n");
    app.writeFile("speech/.libao", "default_driver=null\n");
    const QString voice = "GenericExecuteSynth \"printf '%s ' \\'$DATA\\' >> %1\"\n"
                          "GenericLanguage \"%2\" \"%2\" \"utf-8\"\n"
                          "AddVoice \"%2\" \"FEMALE1\" \"file\"\n";
    app.writeFile("speech/speech-dispatcher/modules/file.conf", voice.arg(app.pathOf("said"), language).toUtf8());
    for (const char* variable : {"HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR", "XDG_CACHE_HOME"})
        qputenv(variable, app.pathOf("speech").toUtf8());
    app.services().voice.setProgram(voiceProgram());
}

QString saidAloud(const TestWindow& app)
{
    return QFile::exists(app.pathOf("said")) ? QString::fromUtf8(Files::read(app.pathOf("said"), 1)) : QString();
}

} // namespace

class ChildScreenTest : public QObject {
    Q_OBJECT

private slots:
    void noScreenHasAWordOrAMenu()
    {
        const TestWindow app;
        QVERIFY(wordsOnScreen(app).contains("Memory"));
        seatSmallChild(app);
        QCOMPARE(wordsOnScreen(app), "");
        app.click("Trésors");
        QCOMPARE(wordsOnScreen(app), "");
        app.click("Accueil");
        for (const QString& game : gameIds()) {
            app.click(game);
            if (app.window().currentPage()->can(Command::Hint))
                app.click("Indice");
            QCOMPARE(wordsOnScreen(app), "");
            playToTheEnd(app);
            QCOMPARE(wordsOnScreen(app), "");
            app.click("next");
            QVERIFY(!app.model().isOver());
            QVERIFY(app.window().menuBar()->isHidden());
            app.click("Accueil");
        }
    }

    void nothingThatSheCanClickLeadsOut()
    {
        const TestWindow app;
        seatSmallChild(app);
        Random random(1);
        for (int click = 0; click < 150; ++click) {
            const QList<QAbstractButton*> buttons = app.all<QAbstractButton>();
            QTest::mouseClick(random.pick(buttons), Qt::LeftButton);
            app.press(random.pick(
                std::array{Qt::Key_F1, Qt::Key_F5, Qt::Key_Delete, Qt::Key_Tab, Qt::Key_Return, Qt::Key_Space}));
            QCOMPARE(&app.front(), &app.window());
            QVERIFY(app.window().currentPage()->isWordless());
            QCOMPARE(app.services().profiles.current().name, "Lou");
        }
    }

    void anAdultHoldsThePadlockAndGivesTheScreenBack()
    {
        const TestWindow app;
        seatSmallChild(app);
        QTest::mousePress(&app.find<PadlockButton>(), Qt::LeftButton);
        QTRY_VERIFY(app.shows("Notre famille"));
        app.click("memory");
        app.click("variant");
        app.click("Lettres");
        app.click("Jouer");
        QVERIFY(app.window().currentPage()->isWordless());
        app.click("Accueil");
        QVERIFY(app.shows("Trésors"));
    }

    void herFaceLeadsOnlyToOtherSmallChildren()
    {
        const TestWindow app;
        app.services().profiles.add("Max", "cat", Audience::SmallChild);
        seatSmallChild(app);
        app.click("Lou");
        QVERIFY(!app.shows("Renard"));
        app.click("Max");
        QCOMPARE(app.services().profiles.current().name, "Max");
        QVERIFY(app.shows("Trésors"));
    }

    void inAClassHerFaceHandsTheComputerOver()
    {
        const TestWindow app;
        for (int pupil = 1; pupil < 20; ++pupil)
            app.services().profiles.add(QString("Élève %1").arg(pupil), "owl");
        seatSmallChild(app);
        app.click("Lou");
        app.click("Élève 7");
        QVERIFY(app.shows("J’ai fini"));
    }

    void sheCanStartAPuzzleAgain()
    {
        const TestWindow app;
        seatSmallChild(app);
        app.begin("taquin");
        app.click("Recommencer");
        QCOMPARE(app.model().moveCount(), 0);
        QCOMPARE(wordsOnScreen(app), "");
    }

    void herEndingsNeverTakeHerBoost()
    {
        const TestWindow app;
        seatSmallChild(app);
        app.click("morpion");
        for (const Cell cell : {Cell{0, 0}, Cell{0, 1}, Cell{1, 0}, Cell{1, 1}, Cell{2, 0}})
            app.model().play(Move(cell));
        TestWindow::settle();
        app.click("next");
        QCOMPARE(app.model().player(1).bot, BotLevel::Normal);
        QVERIFY(app.model().game().isBoosted(app.model().setup(), 0));
    }

    void theVoiceSaysEachScreenThroughSpeechDispatcher()
    {
        if (!QFile::exists(voiceProgram()))
            QSKIP("This Qt has no TextToSpeech.");
        const TestWindow app;
        installWritingVoice(app, "fr");
        seatSmallChild(app);
        QTRY_VERIFY_WITH_TIMEOUT(app.shows("Écouter"), 20'000);
        app.click("Écouter");
        QTRY_VERIFY(saidAloud(app).contains("Choisissez un jeu"));
        app.click("pong");

        app.openAdults(AdultsTab::Settings, "Dire une phrase à chaque nouvel écran");
        app.click("Accueil");
        app.click("memory");
        QTRY_VERIFY(saidAloud(app).contains("Retrouvez toutes les paires"));
        QVERIFY(!saidAloud(app).contains("balles"));
    }

    void withoutAFrenchVoiceThereIsNoSpeakerAndAdultsAreTold()
    {
        const TestWindow app;
        installWritingVoice(app, "en");
        seatSmallChild(app);
        QTRY_COMPARE_WITH_TIMEOUT(app.services().voice.state(), Voice::State::Missing, 20'000);
        QVERIFY(!app.shows("Écouter"));
        app.openAdults(AdultsTab::Settings);
        QVERIFY(app.text().contains("speech-dispatcher-espeak-ng"));
    }
};

RECRE_TEST(ChildScreenTest)
#include "ChildScreenTest.moc"
