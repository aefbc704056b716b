#include "tests/core/games/Variants.h"
#include "tests/support/VirtualPad.h"

#include "app/kit/widgets/Tile.h"
#include "tests/support/TestMain.h"

#include <QApplication>
#include <QComboBox>
#include <QSlider>

using namespace recre;
using namespace recre::test;
using enum Direction;

namespace {

/// The buttons that no sequence of directions leads to, from where the focus is.
QStringList outOfReach(const TestWindow& app, const VirtualPad& pad)
{
    std::vector<QWidget*> reached{app.front().focusWidget()};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const Direction direction : allDirections) {
            QWidget* const from = reached[next];
            from->setFocus();
            // A board, a list, a text or a slider is crossed step by step.
            const int steps = from->inherits("QAbstractScrollArea") || from->inherits("QSlider") ? 40 : 1;
            for (int step = 0; step < steps && from->hasFocus(); ++step)
                pad.press(direction);
            if (std::ranges::count(reached, app.front().focusWidget()) == 0)
                reached.push_back(app.front().focusWidget());
        }
    }
    QStringList missed;
    for (QAbstractButton* button : app.all<QAbstractButton>()) {
        // The small buttons on a thumbnail are for the shoulder buttons.
        const bool isWanted = button->isEnabled() && button->focusPolicy() != Qt::NoFocus &&
                              qobject_cast<Tile*>(button->parentWidget()) == nullptr;
        if (isWanted && std::ranges::count(reached, button) == 0)
            missed << button->accessibleName() + button->text();
    }
    return missed;
}

} // namespace

class SofaTest : public QObject {
    Q_OBJECT

private slots:
    void theDirectionsReachEveryButton()
    {
        const TestWindow app;
        const VirtualPad pad(app);
        QCOMPARE(outOfReach(app, pad).join(", "), "");
        for (const char* card : {"proximity", "memory", "morpion", "snake", "pong"}) {
            app.begin(card);
            QCOMPARE(outOfReach(app, pad).join(", "), "");
            pad.press(SDL_CONTROLLER_BUTTON_BACK);
            QVERIFY(app.shows("play"));
            QCOMPARE(outOfReach(app, pad).join(", "), "");
            app.window().router().goHome();
        }
        app.play(variantOf("morpion", "person person"));
        app.solve();
        QTRY_VERIFY(!app.find<QWidget>("next").visibleRegion().isEmpty() && !app.shows("seat1"));
        QVERIFY(QTest::qWaitFor([&] {
            pad.press(Right);
            return !app.view().hasFocus();
        }));
        QCOMPARE(outOfReach(app, pad).join(", "), "");
        app.click("Revoir");
        QCOMPARE(outOfReach(app, pad).join(", "), "");
        for (const FamilyTab tab :
             {FamilyTab::Overview, FamilyTab::Tournaments, FamilyTab::Medals, FamilyTab::Challenge}) {
            app.window().router().showFamily(tab);
            TestWindow::settle();
            QCOMPARE(outOfReach(app, pad).join(", "), "");
        }
        app.window().router().showTournament();
        TestWindow::settle();
        QCOMPARE(outOfReach(app, pad).join(", "), "");
        app.window().router().askWhoPlays();
        TestWindow::settle();
        QCOMPARE(outOfReach(app, pad).join(", "), "");
        for (const AdultsTab tab : {AdultsTab::FollowUp, AdultsTab::Work, AdultsTab::People, AdultsTab::Decks,
                                    AdultsTab::Computers, AdultsTab::Settings, AdultsTab::Trash}) {
            app.openAdults(tab);
            QCOMPARE(outOfReach(app, pad).join(", "), "");
        }
        app.window().router().showWelcome();
        TestWindow::settle();
        QCOMPARE(outOfReach(app, pad).join(", "), "");
        app.triggerMenu("Règles du jeu");
        QVERIFY(QTest::qWaitForWindowActive(&app.front()));
        QCOMPARE(outOfReach(app, pad).join(", "), "");
        pad.press(buttonB);
        QCOMPARE(&app.front(), &app.window());

        app.services().profiles.switchTo(app.services().profiles.add("Lou", "owl", Audience::SmallChild));
        app.press(Qt::Key_Escape);
        QCOMPARE(outOfReach(app, pad).join(", "), "");
        app.find<QWidget>("Adultes").setFocus();
        pad.press(SDL_CONTROLLER_BUTTON_BACK);
        QVERIFY(app.shows("Notre famille"));
    }

    void aPadThatSdlDoesNotKnowIsTold()
    {
        const TestWindow app;
        const VirtualPad pad(app);
        QCOMPARE(app.banner(), "");
        const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_UNKNOWN, 2, 4, 0);
        app.window().gamepads().wake();
        SDL_JoystickDetachVirtual(device);
        QVERIFY2(app.banner().contains("ne connaît pas les boutons"), qPrintable(app.banner()));
    }

    void twoPadsGoFromHomeToADuel()
    {
        const TestWindow app;
        const VirtualPad first(app);
        const VirtualPad second(app);
        first.press(Right);
        first.press(Right);
        first.press(buttonA);
        QCOMPARE(app.model().game().id(), "morpion");
        first.press(SDL_CONTROLLER_BUTTON_BACK);
        first.press(buttonA);
        second.press(buttonA);
        second.press(buttonStart);
        QCOMPARE(app.model().setup().personCount(), 2);
        QCOMPARE_EQ(app.presenter().padOf(0), Pad::One);
        QCOMPARE_EQ(app.presenter().padOf(1), Pad::Two);
        first.press(buttonB);
        QVERIFY(app.shows("challenge"));
    }

    void aPadChangesTheSettings()
    {
        const TestWindow app;
        const VirtualPad pad(app);
        app.triggerMenu("Réglages…");
        app.find<QComboBox>("Thème").setFocus();
        pad.press(buttonA);
        QVERIFY(QApplication::activePopupWidget() != nullptr);
        pad.press(Down);
        pad.press(buttonA);
        QVERIFY(app.services().preferences.settings().appearance.theme == ThemeId::Cahier);

        app.find<QSlider>().setFocus();
        pad.press(Left);
        QCOMPARE(app.services().preferences.settings().volume, 65);
        pad.press(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
        pad.press(buttonA);
        QVERIFY(app.services().preferences.settings().muted);
        pad.press(buttonB);
        QVERIFY(app.shows("challenge"));
    }
};

RECRE_TEST(SofaTest)
#include "SofaTest.moc"
