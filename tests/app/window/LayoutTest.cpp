#include "app/games/Frontends.h"
#include "app/games/memory/CardsPreview.h"
#include "app/games/memory/decks/PhotosDialog.h"
#include "app/games/snake/editor/LevelEditor.h"
#include "app/kit/services/AdultGuard.h"
#include "app/kit/widgets/Canvas.h"
#include "app/kit/widgets/Tile.h"
#include "app/kit/widgets/TopBar.h"
#include "app/pages/adults/KeysDialog.h"
#include "app/pages/cartable/ExportDialog.h"
#include "app/pages/classroom/ClassListDialog.h"
#include "app/pages/help/GuideDialog.h"
#include "app/pages/help/HelpDialog.h"
#include "app/pages/home/HomeCard.h"
#include "app/pages/profiles/ProfileDialog.h"
#include "app/pages/profiles/ProfilePicker.h"
#include "core/games/proximity/Campaign.h"
#include "core/games/proximity/Proximity.h"
#include "core/games/snake/SnakeGame.h"
#include "tests/app/photos/TestPictures.h"
#include "tests/core/games/Variants.h"
#include "tests/support/Lettering.h"
#include "tests/support/TestMain.h"
#include "tests/support/TestWindow.h"

#include <QMenuBar>
#include <QPlainTextEdit>

using namespace recre;
using namespace recre::test;

namespace {

/// The scroll area that may hide part of it for a while, if there is one.
const QWidget* scrollerOf(const QWidget& widget)
{
    for (const QWidget* outer = widget.parentWidget(); outer != nullptr && !outer->isWindow();
         outer = outer->parentWidget()) {
        if (outer->inherits("QScrollArea"))
            return outer;
    }
    return nullptr;
}

QRect placeIn(const QWidget& outer, const QWidget& widget)
{
    return {widget.mapTo(&outer, QPoint()), widget.size()};
}

bool holdsItsText(const QWidget& widget)
{
    if (widget.property("text").toString().isEmpty())
        return true;
    return widget.hasHeightForWidth()
               ? widget.heightForWidth(widget.width()) <= widget.height()
               : widget.sizeHint().width() <= widget.width() && widget.fontMetrics().height() <= widget.height();
}

/// For widgets that paint their own text, and shrink it to fit: what has become too small to read, or overflows.
QStringList illegibleText(QWidget& widget)
{
    constexpr qreal smallestPixels = 9;
    QStringList found;
    for (const auto& [text, place, pixels] : letteringOf(widget)) {
        if (pixels < smallestPixels || !shrunk(widget.rect(), -1).contains(place))
            found << QString("illegible: %1, %2 px").arg(text).arg(pixels);
    }
    return found;
}

bool isOnScreen(const QWidget& widget)
{
    const QWidget* scroller = scrollerOf(widget);
    for (const QWidget* outer = &widget; !outer->isWindow();) {
        outer = outer->parentWidget();
        const QRect place = placeIn(*outer, widget);
        // What scrolls must fit across its viewport, which must have room for a line.
        if (scroller != nullptr && outer->parentWidget() == scroller)
            return place.left() >= 0 && place.right() < outer->width() && outer->height() >= em() &&
                   isOnScreen(*scroller);
        if (!outer->rect().contains(place))
            return false;
    }
    return !widget.size().isEmpty();
}

bool overlap(const QWidget& one, const QWidget& other)
{
    if (one.isAncestorOf(&other) || other.isAncestorOf(&one))
        return false;
    const auto shown = [](const QWidget& widget) {
        const QWidget* scroller = scrollerOf(widget);
        return placeIn(*widget.window(), widget) & placeIn(*widget.window(), scroller != nullptr ? *scroller : widget);
    };
    return shown(one).intersects(shown(other));
}

QString nameOf(const QWidget& widget)
{
    return (widget.property("text").toString() + ' ' + widget.accessibleName() + ' ' + widget.objectName())
        .simplified();
}

/// What is cut, off the screen, or lies over something else, in what is on show.
QStringList faults(const TestWindow& app, QSize size)
{
    QStringList found;
    if (app.front().size().expandedTo(app.window().size()).expandedTo(size) != size)
        found << "too large";
    std::vector<const QWidget*> seen;
    for (QWidget* widget : app.all<QWidget>()) {
        constexpr std::array painted{"recre::Tile", "recre::SeatCard", "recre::Canvas", "recre::Keycaps"};
        if (widget->objectName() == "prompt" ||
            std::ranges::any_of(painted, [widget](const char* kind) { return widget->inherits(kind); }))
            found << illegibleText(*widget);
        constexpr std::array kinds{"QLabel",  "QAbstractButton", "QComboBox",        "QAbstractSpinBox",
                                   "QSlider", "QGraphicsView",   "QAbstractItemView"};
        if (widget->window() != &app.front() ||
            std::ranges::none_of(kinds, [widget](const char* kind) { return widget->inherits(kind); }) ||
            (widget->inherits("QLabel") && widget->property("text").toString().isEmpty()))
            continue;
        if (!widget->inherits("QAbstractSpinBox") && !holdsItsText(*widget))
            found << "cut: " + nameOf(*widget);
        if (!isOnScreen(*widget))
            found << "off the screen: " + nameOf(*widget);
        if (widget->isEnabled() && !widget->inherits("QLabel") && std::min(widget->width(), widget->height()) < 44 &&
            !widget->inherits("QHeaderView"))
            found << "too small for a finger: " + nameOf(*widget);
        if (QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Description).contains('<'))
            found << "markup in the description: " + nameOf(*widget);
        for (const QWidget* other : seen) {
            if (overlap(*widget, *other))
                found << "overlap: " + nameOf(*widget) + " and " + nameOf(*other);
        }
        seen.push_back(widget);
    }
    return found;
}

/// Goes through every page and dialog. If RECRE_LAYOUT_PICTURES names a folder, it leaves there a picture of each.
class Tour {
public:
    Tour(TestWindow& app, QSize size) : m_app(app), m_size(size) {}

    int faultCount() const { return m_faultCount; }

    void visitHome()
    {
        Router& router = m_app.window().router();
        router.goHome();
        look("home");
        using enum FamilyTab;
        for (const FamilyTab tab : {Overview, Tournaments, Medals, Progress, Challenge}) {
            router.showFamily(tab);
            look(QString("family%1").arg(static_cast<int>(tab)));
        }
        router.showTreasures(m_app.services().profiles.current().id);
        look("treasures");
        m_app.click("kind6");
        look("stickers");

        router.goHome();
        (new ProfileDialog(m_app.services().profiles, std::nullopt, &m_app.window()))->open();
        lookAndClose("profile");
        ProfilePicker::ask(m_app.services().profiles, &m_app.window(), [](ProfileId) {});
        lookAndClose("picker");
        m_app.press(Qt::Key_K, Qt::ControlModifier);
        lookAndClose("code-entry");
        router.showWelcome();
        look("welcome");
        visitWork();
        for (const AdultsTab tab :
             {AdultsTab::FollowUp, AdultsTab::People, AdultsTab::Decks, AdultsTab::Trash, AdultsTab::Settings}) {
            router.showAdults(tab);
            look(QString("adults%1").arg(static_cast<int>(tab)));
        }
        (new KeysDialog(m_app.services().preferences, &m_app.front()))->open();
        lookAndClose("keys");
        editAdultCode(m_app.services(), &m_app.window());
        lookAndClose("adult-code");

        (new GuideDialog(&m_app.window()))->open();
        lookAndClose("guide");
        showAbout(&m_app.window());
        lookAndClose("about");

        (new memory::CardsPreview({}, decksFolder(m_app.services()), &m_app.window()))->open();
        lookAndClose("cards");
        (new ClassListDialog(m_app.services(), &m_app.window()))->open();
        m_app.find<QPlainTextEdit>().setPlainText("Martin Léa\nRoy Tom");
        lookAndClose("class-list");
        m_app.window().exchanges().setFolder(m_app.pathOf({}));
        router.showAdults(AdultsTab::Computers);
        QTRY_VERIFY(!m_app.window().exchanges().isBusy());
        look("computers");
        m_app.window().exchanges().setFolder({});
        ExportDialog::ask(m_app.services(), &m_app.window());
        lookAndClose("cartable-export");
        m_app.drop(RECRE_SOURCE_DIR "/tests/fixtures/cartables/format-1.cartable");
        lookAndClose("cartable-import");
    }

    void visitWork()
    {
        m_app.openAdults(AdultsTab::Work, "giveWork");
        look("work");
        m_app.window().router().goHome();
        look("home-work");
        m_app.openAdults(AdultsTab::Work, "takeBackWork");
    }

    void visitGame(const QString& name, const Setup& setup, int firstMoves = 14)
    {
        m_app.play(setup);
        look(name + "-start");
        playOn(firstMoves);
        m_app.window().currentPage()->run(Command::Hint);
        look(name + "-play");
        m_app.click("variant");
        look(name + "-setup");
        if (m_app.window().currentPage()->can(Command::Options)) {
            m_app.press(Qt::Key_P, Qt::ControlModifier);
            lookAndClose(name + "-options");
        }
        m_app.press(Qt::Key_Escape);
        playOn(100'000);
        look(name + "-end");
        if (m_app.model().canUndo()) {
            m_app.model().undo();
            playOn(100);
            look(name + "-second-end");
        }
        m_app.window().currentPage()->run(Command::Replay);
        look(name + "-replay");
    }

    void visitTournament(int entrants)
    {
        Router& router = m_app.window().router();
        Profiles& profiles = m_app.services().profiles;
        const QString name = QString("tournament%1-").arg(entrants);
        router.showTournament();
        router.showTournament();
        look(name + "form");
        std::vector<SeatType> players(entrants);
        players[2].bot = BotLevel::Easy;
        Tournament tournament(
            {.participants = SeatAssignment(players, {profiles.current().id, profiles.all().front().id}),
             .entrants = {{.isBoosted = true}},
             .games = gamesWithBots(),
             .length = Tournament::Length::Long},
            1);
        for (Random random(1); !tournament.isOver();) {
            m_app.services().sessions.keep(tournament);
            if (tournament.revision() % entrants == 1 && tournament.rounds().size() <= catalogue().size()) {
                router.showTournament();
                look(name + tournament.rounds().back().game->id());
            }
            tournament.settle({random.below(4), random.below(4), random.below(4), random.below(4)});
        }
        m_app.services().sessions.keep(tournament);
        router.showTournament();
        look(name + "podium");
    }

    void visitChallenge()
    {
        m_app.waitForChallengeOf("proximity");
        m_app.window().router().openChallenge();
        playOn(100);
        look("challenge-end");
        const Setup duel = variantOf("morpion", "person person");
        Profiles& profiles = m_app.services().profiles;
        m_app.window().router().playSeated(
            {duel, SeatAssignment(duel.players, {profiles.current().id, profiles.all().front().id})},
            SessionManager::Match::Kind, {});
        playOn(9);
    }

    void visitWithACrowd()
    {
        for (int person = 3; person <= 10; ++person)
            m_app.invite(QString("Maximilien %1").arg(person));
        m_app.window().router().goHome();
        look("crowd");
        for (const char* game : {"taquin", "pong"}) {
            m_app.click(game);
            look(QString("crowd-") + game);
            playOn(100'000);
            look(QString("crowd-end-") + game);
            m_app.press(Qt::Key_Escape);
        }
        Profiles& profiles = m_app.services().profiles;
        profiles.switchTo(profiles.add("Lou", "rabbit", Audience::SmallChild));
        look("child");
        m_app.click("memory");
        look("child-play");
        playOn(100);
        look("child-end");
        m_app.press(Qt::Key_Escape);
        m_app.click("chest");
        look("child-treasures");
        profiles.switchTo(profiles.all().front().id);
        m_app.window().router().goHome();
        look("class-home");
        m_app.window().router().askWhoPlays();
        look("players");
    }

    void visitTheRest()
    {
        m_app.play(proximity::game().setupFor(proximity::optionsOf(proximity::Part::Choice)));
        look("lesson");
        m_app.play(variantOf("morpion"));
        m_app.clickCell({0, 0});
        m_app.press(Qt::Key_N, Qt::ControlModifier);
        look("notice");
        m_app.click("code");
        lookAndClose("code");
        m_app.press(Qt::Key_F1);
        lookAndClose("help");
        m_app.drop(m_app.writeFile("mots.csv", "Mot;Traduction\nété;summer\nhiver;winter\n"));
        look("pairs");
        dynamic_cast<QDialog&>(m_app.front()).accept();
        look("own-deck");
        (new memory::PhotosDialog({}, m_app.services(), &m_app.window()))->open();
        lookAndClose("photos");
        m_app.drop(m_app.writeFile("Mamie.jpg", pictures::encode(pictures::quarters({30, 40}))));
        lookAndClose("framing");
        m_app.window().router().edit(snake::game(), std::nullopt);
        look("editor");
        m_app.click("levelSettings");
        lookAndClose("editor-settings");
        m_app.press(Qt::Key_S, Qt::ControlModifier);
        m_app.press(Qt::Key_Escape);
        look("own-level");
        m_app.press(Qt::Key_Delete);
        lookAndClose("confirm");
    }

private:
    void look(const QString& place)
    {
        TestWindow::settle();
        for (const QString& fault : faults(m_app, m_size)) {
            qInfo("%s, %s", qPrintable(place), qPrintable(fault));
            ++m_faultCount;
        }
        if (const QString folder = qEnvironmentVariable("RECRE_LAYOUT_PICTURES"); !folder.isEmpty())
            m_app.front().grab().save(QString("%1/%2-%3.png").arg(folder, QTest::currentDataTag(), place));
    }

    void close()
    {
        dynamic_cast<QDialog&>(m_app.front()).reject();
        TestWindow::settle();
    }

    void lookAndClose(const QString& place)
    {
        look(place);
        close();
    }

    void playOn(int moves)
    {
        GameModel& model = m_app.model();
        for (int played = 0; played < moves && !model.isOver(); ++played)
            model.play(model.botMove(model.game().id() == "pong" || model.game().id() == "morpion" ? BotLevel::Easy
                                                                                                   : BotLevel::Hard));
    }

    TestWindow& m_app;
    QSize m_size;
    int m_faultCount = 0;
};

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
        // CTest runs it a second time at a scale of 1.5.
        const std::vector<QSize> sizes = qApp->devicePixelRatio() > 1
                                             ? std::vector<QSize>{{1280, 720}}
                                             : std::vector<QSize>{{800, 560}, {600, 1024}, {1920, 1080}, {3840, 2160}};
        for (const QSize size : sizes) {
            for (const bool isEnglish : {false, true}) {
                for (const bool isLarge : {false, true})
                    QTest::addRow("%d-%s%s", size.width(), isEnglish ? "en" : "fr", isLarge ? "-large" : "")
                        << size << isEnglish << isLarge;
            }
        }
    }

    void nothingIsCutOrOverlaps()
    {
        QFETCH(QSize, size);
        QFETCH(bool, isEnglish);
        QFETCH(bool, isLarge);
        TestWindow app(size);
        app.services().profiles.switchTo(app.services().profiles.add("Marie-Charlotte", "owl"));
        change(app, [&](Settings& settings) {
            settings.language = isEnglish ? Language::English : Language::French;
            // So that the pictures show each theme.
            const ThemeId theme = !isEnglish ? ThemeId::Cahier : isLarge ? ThemeId::Contrast : ThemeId::Ardoise;
            settings.appearance = {.theme = theme, .largeText = isLarge, .reducedMotion = true};
        });
        QCOMPARE(app.text().contains("Who is here?"), isEnglish);
        Tour tour(app, size);
        tour.visitGame("proximity", variantOf("proximity", {}, "{'size': [8, 8]}"));
        tour.visitGame("memory", variantOf("memory", {}, "{'size': [5, 4]}"));
        tour.visitGame("memory4", variantOf("memory", "person person hard person"));
        tour.visitGame("morpion", variantOf("morpion", "person person"), 2);
        tour.visitGame("four", variantOf("morpion", "person person", "{'size': [7, 6], 'line': 4, 'gravity': true}"),
                       6);
        tour.visitGame("nested", variantOf("morpion", "person person", "{'nested': true}"), 12);
        tour.visitGame("snake", variantOf("snake", {}, "{'shipped': 124}"));
        tour.visitGame("snake4", variantOf("snake", "person person easy person", "{'shipped': 7, 'rounds': 1}"));
        tour.visitGame("pong", variantOf("pong", "person normal", "{'points': 5}"));
        tour.visitGame("pong4", variantOf("pong", "person easy person person", "{'bonuses': true}"));
        tour.visitGame("arena", variantOf("pong", {}, "{'shipped': 7}"));
        tour.visitGame("taquin", variantOf("taquin", {}, "{'difficulty': 'hard', 'picture': 'fox'}"));
        tour.visitGame("quiz", variantOf("quiz", {}, "{'deck': 'words', 'answer': 'typed'}"), 4);
        tour.visitGame("quiz4", variantOf("quiz", "person person hard person", "{'deck': 'words'}"), 0);
        tour.visitTheRest();
        tour.visitTournament(8);
        tour.visitTournament(4);
        tour.visitChallenge();
        tour.visitHome();
        tour.visitWithACrowd();
        QCOMPARE(tour.faultCount(), 0);
    }

    void paintedTextThatIsTooSmallOrOverflowsIsFound()
    {
        const auto faultsOf = [](qreal pixels) {
            Canvas canvas({}, [pixels](QPainter& painter, const QRectF& rect) {
                painter.setFont(boardFont(pixels));
                painter.drawText(rect, Qt::AlignCenter, "Récréation");
            });
            canvas.resize(150, 60);
            return illegibleText(canvas).size();
        };
        QCOMPARE(faultsOf(7), 1);
        QCOMPARE(faultsOf(14), 0);
        QCOMPARE(faultsOf(40), 1);
    }

    void snakesScoresAreReadFromTheSofa()
    {
        const TestWindow app({1920, 1080});
        for (const char* players : {"person", "person person", "person person person person"}) {
            app.play(variantOf("snake", players));
            const std::vector<Lettering> texts = letteringOf(app.find<QWidget>("seat1"));
            const auto score = std::ranges::find(texts, "0", &Lettering::text);
            QVERIFY(score != texts.end());
            QVERIFY2(score->pixelSize >= 1080.0 / 15,
                     qPrintable(QString("%1: %2 px").arg(players).arg(score->pixelSize)));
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

    void aNarrowBarLeavesItsLabelsAloneUntilOneChanges()
    {
        TopBar bar("Accueil", "Titre");
        Button* button = bar.addLeft(new Button(QString(60, 'x'), Glyph::Plus), 1);
        bar.resize(em(30), em(4));
        bar.fit();
        QVERIFY(button->isCompact());

        // Each change of label, which a screen reader is told of, also sets the tool tip.
        button->setToolTip("untouched");
        bar.fit();
        QCOMPARE(button->toolTip(), "untouched");
        button->setLabel("x");
        bar.fit();
        QVERIFY(!button->isCompact());
    }

    void theHomeCardsFitTheirColumnsToTheWindow()
    {
        const TestWindow app;
        const auto columns = [&app] {
            const QList<HomeCard*> cards = app.all<HomeCard>();
            return std::ranges::count(cards, cards.front()->y(), &Tile::y);
        };
        const auto wide = columns();
        resize(app, {600, 1280});
        QCOMPARE(columns(), 2);
        QVERIFY(wide > 2);
        resize(app, {1120, 720});
        QCOMPARE(columns(), wide);
    }

    void theHomePageHasRoomForEveryCard()
    {
        const TestWindow app({800, 560});
        change(app, [](Settings& settings) { settings.appearance.largeText = true; });
        QCOMPARE(app.all<HomeCard>().size(), std::ssize(catalogue()) + 2);
        for (const Tile* card : app.all<HomeCard>()) {
            QVERIFY(card->parentWidget()->rect().contains(card->geometry()));
            QCOMPARE_GE(card->width(), em(8));
            QCOMPARE_GE(card->height(), em(10));
        }
    }

    void aPageThatWasResizedIsAsOneMadeAtThatSize_data()
    {
        QTest::addColumn<QStringList>("clicks");
        QTest::newRow("home") << QStringList();
        QTest::newRow("game") << QStringList{"morpion"};
        QTest::newRow("family") << QStringList{"Notre famille"};
        QTest::newRow("tournament") << QStringList{"tournament"};
        QTest::newRow("set-up") << QStringList{"snake", "variant"};
        QTest::newRow("editor") << QStringList{"snake", "variant", "Créer un niveau"};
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
        app.setUp("snake");
        app.click("Créer un niveau");
        app.press(Qt::Key_Space);
        const QPointer editor = &app.find<snake::LevelEditor>();
        QVERIFY(editor->can(Command::Undo));
        change(app, [](Settings& settings) { settings.appearance = {.theme = ThemeId::Ardoise, .largeText = true}; });
        QVERIFY(editor);
        QVERIFY(editor->can(Command::Undo));
        change(app, [](Settings& settings) { settings.language = Language::English; });
        const snake::Document& document = app.find<snake::LevelEditor>().document();
        QCOMPARE(document.editableLevel().level().walls.size(), 1U);
        app.click("Undo");
        QVERIFY(document.editableLevel().level().walls.empty());
        QVERIFY(!document.isModified());
    }

    void fullScreenHidesTheMenuBarAndKeepsItsShortcuts()
    {
        const TestWindow app;
        app.click("proximity");
        app.press(Qt::Key_F11);
        QVERIFY(app.window().isFullScreen());
        QVERIFY(app.window().menuBar()->isHidden());
        app.press(Qt::Key_H, Qt::ControlModifier);
        QVERIFY(app.model().record().assisted);
        app.press(Qt::Key_F11);
        QVERIFY(app.window().menuBar()->isVisible());
    }

    void theCodeIsShownAcrossTheWindow()
    {
        const TestWindow app;
        app.play(variantOf("morpion"));
        app.click("code");
        QVERIFY(app.find<QWidget>("MN-0000-003B").width() > app.window().width() * 0.8);
    }
};

RECRE_TEST(LayoutTest)
#include "LayoutTest.moc"
