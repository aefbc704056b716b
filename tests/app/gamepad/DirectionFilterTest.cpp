#include "app/kit/gamepad/DirectionFilter.h"
#include "tests/support/TestMain.h"

#include <QLineF>

using namespace recre;
using namespace std::chrono_literals;

namespace {

/// One push every 8 ms. A press is a capital, a repeat a small letter, and a release a dash.
QString follow(const std::vector<QPointF>& pushes)
{
    DirectionFilter directionFilter;
    QString keys;
    for (DirectionFilter::Time now{}; const QPointF push : pushes) {
        for (const Intent& intent : directionFilter.follow(push, now += 8ms)) {
            const QChar letter = QStringView(u"UDLR")[static_cast<int>(intent.direction)];
            keys += intent.phase == Intent::Phase::Release  ? '-'
                    : intent.phase == Intent::Phase::Repeat ? letter.toLower()
                                                            : letter;
        }
    }
    return keys;
}

/// Along the rim, anticlockwise from the right, by five degrees.
std::vector<QPointF> roll(int from, int to)
{
    std::vector<QPointF> pushes;
    for (int degrees = from; degrees <= to; degrees += 5)
        pushes.push_back(QLineF::fromPolar(1, degrees).p2());
    return pushes;
}

} // namespace

class DirectionFilterTest : public QObject {
    Q_OBJECT

private slots:
    void aThumbThatRollsRoundPressesEachDirectionOnce() { QCOMPARE(follow(roll(0, 355)), "R-U-L-D-R"); }

    void aDiagonalIsNoDirection()
    {
        QCOMPARE(follow({{0.7, -0.7}, {0.75, -0.65}, {0.65, -0.75}, {}}), "");
        QCOMPARE(follow({{0, -1}, {0.6, -0.8}, {0.8, -0.6}, {0.6, -0.8}, {0, -1}}), "U");
    }

    void lettingGoOfADiagonalIsNoTurn() { QCOMPARE(follow({{0, -1}, {1, -1}, {1, 0}, {1, 0}, {}}), "U-"); }

    void aTremblingThumbPressesOnce() { QCOMPARE(follow({{0.5, 0}, {0.6, 0}, {0.5, 0}, {0.6, 0}, {0.3, 0}}), "R-"); }

    void aStickThatDriftsAsideLetsGo() { QCOMPARE(follow({{0, -1}, {0.4, -0.1}}), "U-"); }

    void aHeldDirectionRepeats() { QCOMPARE(follow(std::vector<QPointF>(70, {-1, 0})), "Lll"); }
};

RECRE_TEST(DirectionFilterTest)
#include "DirectionFilterTest.moc"
