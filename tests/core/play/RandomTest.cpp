#include "core/play/Random.h"
#include "tests/support/TestMain.h"

#include <map>

using namespace recre;

class RandomTest : public QObject {
    Q_OBJECT

private slots:
    void followsThePublishedSplitMix64Sequence()
    {
        Random random(0);
        QCOMPARE(random.next(), 0xE220A8397B1DCDAF);
        QCOMPARE(random.next(), 0x6E789E6AA1B965F4U);
    }

    void shufflesIntoEveryOrderEqually()
    {
        Random random(1);
        std::map<std::array<int, 3>, int> counts;
        for (int i = 0; i < 6000; ++i) {
            std::array values{1, 2, 3};
            random.shuffle(values);
            ++counts[values];
        }
        QCOMPARE(counts.size(), 6U);
        for (const auto& [order, count] : counts) {
            QCOMPARE_GT(count, 900);
            QCOMPARE_LT(count, 1100);
        }
    }
};

RECRE_TEST(RandomTest)
#include "RandomTest.moc"
