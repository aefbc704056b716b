#include "app/kit/theme/Reaction.h"
#include "app/kit/widgets/Tile.h"
#include "app/pages/game/RewardCard.h"
#include "tests/core/games/Variants.h"
#include "tests/support/TestMain.h"
#include "tests/support/TestWindow.h"

using namespace recre;
using namespace recre::test;

namespace {

void winFirstPuzzle(const TestWindow& app)
{
    app.play(findGame("proximity")->gentlest());
    app.solve();
}

Outfit outfitOnShow(const TestWindow& app)
{
    return app.services().profiles.current().outfit;
}

} // namespace

class TreasuresPageTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstGameGivesAHatThatOneClickPutsOn()
    {
        TestWindow app;
        winFirstPuzzle(app);
        app.click(app.find<RewardCard>().accessibleName());
        QCOMPARE(app.presenter().scene().outfitOf(0).toText(), "hat/party sticker/ladybird");
        app.relaunch();
        QCOMPARE(outfitOnShow(app).hat, Hat::Party);

        winFirstPuzzle(app);
        QCOMPARE(app.find<RewardCard>().accessibleName(), "3 étoiles de plus. Encore 1 étoile");
    }

    void onlyWhatIsEarnedCanBeWorn()
    {
        const TestWindow app;
        winFirstPuzzle(app);
        app.press(Qt::Key_Escape);
        app.click("Trésors");
        QCOMPARE(app.find<Tile>("starGoal").accessibleName(), "Encore 4 étoiles");
        app.click("hat/party");
        app.click("hat/top");
        QCOMPARE(outfitOnShow(app).hat, Hat::Party);
        QVERIFY(app.find<Tile>("hat/party").isChecked());
        QVERIFY(app.find<Tile>("starGoal").accessibleDescription().startsWith("Haut-de-forme"));
        app.click("hat/none");
        QCOMPARE(outfitOnShow(app).hat, Hat::None);
    }

    void aStickerLeadsToItsGame()
    {
        const TestWindow app;
        app.click("Trésors");
        app.click("Images");
        app.click("sticker/balloon");
        QCOMPARE(app.find<Tile>("stickerGoal").accessibleName(), "Gagnez un match de Pong.");
        app.click("stickerGoal");
        QCOMPARE(app.window().currentPage()->game(), findGame("pong"));
    }

    void nobodyDressesSomebodyWhoIsAway()
    {
        const TestWindow app;
        winFirstPuzzle(app);
        app.press(Qt::Key_Escape);
        Profiles& profiles = app.services().profiles;
        const ProfileId fox = profiles.current().id;
        profiles.switchTo(profiles.add("Zoé", "owl"));
        app.click("Notre famille");
        app.click("Renard");
        app.click("hat/party");
        QVERIFY(app.banner().startsWith("Renard ne joue pas"));
        QCOMPARE(profiles.find(fox).value().outfit.hat, Hat::None);
    }

    void theChallengesCardNamesItsGameAndItsTwist()
    {
        TestWindow app;
        for (const Game* game : catalogue()) {
            if (game->challenges(Audience::Readers).empty())
                continue;
            app.waitForChallengeOf(game->id());
            const QString twist = dailyChallenge(app.services().sessions.today()).twist;
            QVERIFY(app.find<Tile>("challenge").accessibleDescription().startsWith(game->title() + ". " + twist));
            app.click("challenge");
            QCOMPARE(app.window().currentPage()->game(), game);
            QVERIFY(app.text().contains(twist));
        }
    }

    void aReactionOutlastsReducedMotionAndThenEnds()
    {
        const TestWindow app;
        Reaction reaction([] {});
        const auto picture = [&reaction] {
            QImage image(96, 96, QImage::Format_ARGB32_Premultiplied);
            image.fill(Qt::transparent);
            QPainter painter(&image);
            reaction.paint(painter, image.rect(), {"cards/fox"});
            return image;
        };
        const QImage atRest = picture();
        reaction.start(Expression::Delighted);
        QCOMPARE_NE(picture(), atRest);
        QTRY_COMPARE(picture(), atRest);
    }
};

RECRE_TEST(TreasuresPageTest)
#include "TreasuresPageTest.moc"
