#include "core/games/GameCode.h"
#include "core/play/TickModel.h"
#include "core/play/TurnModel.h"
#include "tests/core/games/Variants.h"
#include "tests/support/TestMain.h"

#include <set>

using namespace recre;

namespace {

/// Whether a strong computer wins it from the person's seat.
bool isWonByComputer(const Setup& setup)
{
    const auto model = gameOf(setup).start(setup);
    const auto levelAt = [&setup](int seat) { return setup.players[seat].bot.value_or(BotLevel::Hard); };
    while (!model->isOver()) {
        Move move;
        if (const auto* turns = dynamic_cast<const TurnModel*>(model.get())) {
            move = model->botMove(levelAt(turns->seatToMove()));
        } else {
            for (int seat = 0; seat < setup.seatCount(); ++seat)
                move.setInput(seat, dynamic_cast<TickModel&>(*model).botInput(seat, levelAt(seat)));
        }
        model->play(move);
    }
    return model->performance(0).isWin();
}

} // namespace

class ChallengeTest : public QObject {
    Q_OBJECT

private slots:
    void itGoesRoundTheGamesAndTheirTwists()
    {
        for (const Audience audience : {Audience::Readers, Audience::SmallChild}) {
            std::set<QString> twists;
            std::size_t offered = 0;
            for (const Game* game : catalogue())
                offered += game->challenges(audience).size();
            for (QDate day(2027, 1, 1); day.month() < 3; day = day.addDays(1)) {
                const auto [twist, setup] = dailyChallenge(day, audience);
                twists.insert(setup.game + twist);
                QCOMPARE(twistOf(setup), twist);
                QCOMPARE_NE(setup.game, dailyChallenge(day.addDays(1), audience).setup.game);
                QVERIFY(gameOf(setup).variant(setup).key.startsWith("daily"));
                QCOMPARE(gameOf(setup).dealKey(GameCode::read(GameCode::write(setup).value())),
                         gameOf(setup).dealKey(setup));
            }
            QCOMPARE(twists.size(), offered);
        }
    }

    void itDependsOnTheDateAlone()
    {
        QStringList codes;
        for (int day = 1; day <= 3; ++day)
            codes << GameCode::write(dailyChallenge({2027, 1, day}).setup).value();
        QCOMPARE(codes.join(' '), "SN-NYGY-6JTT PG-BSXA-4R5-HMX TQ-K57E-3CYQ9");
    }

    void eachTwistIsRankedApartAndCanBeWon()
    {
        for (const Game* game : catalogue()) {
            std::set<QString> keys;
            for (const Audience audience : {Audience::Readers, Audience::SmallChild}) {
                for (const auto& [twist, setup] : game->challenges(audience)) {
                    QCOMPARE(setup.personCount(), 1);
                    QVERIFY2(keys.insert(game->variant(setup).key).second, qPrintable(twist));
                    const auto isWon = [game, given = setup](int seed) {
                        return isWonByComputer(game->dealt(given, seed));
                    };
                    QVERIFY2(std::ranges::any_of(std::array{1, 2, 3}, isWon), qPrintable(twist));
                }
            }
        }
    }
};

RECRE_TEST(ChallengeTest)
#include "ChallengeTest.moc"
