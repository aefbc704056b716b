#include "core/games/snake/level/LevelJson.h"
#include "Sketch.h"
#include "core/games/snake/level/LevelReader.h"
#include "tests/support/TestMain.h"

#include <QJsonDocument>

using namespace recre;
using namespace recre::snake;

class LevelJsonTest : public QObject {
    Q_OBJECT

private slots:
    void writesOnlyTheClassicKeysForAClassicLevel()
    {
        QCOMPARE(toJson(sketch({"o>.", "..."})).keys(), (QStringList{"delay", "dimensions", "food", "snake", "walls"}));
    }

    void writesTheDirectionOnlyWhenNeeded()
    {
        const auto directionOf = [](const QStringList& rows) { return toJson(sketch(rows))["direction"].toString(); };
        QCOMPARE(directionOf({".>#", "..."}), "");
        QCOMPARE(directionOf({"o>#", "..."}), "");
        QCOMPARE(directionOf({".v.", "..."}), "down");
        QCOMPARE(directionOf({".o>", "..."}), "right");
    }

    void writesStableText()
    {
        Level level = sketch({"################", "o>.~*G@......@.^"});
        level.name = "Forêt";
        level.speedUp = SpeedUp{4, 60};
        level.goal = 12;
        QCOMPARE(writeLevel(level), R"({
  "name": "Forêt",
  "dimensions": [16, 2],
  "delay": 200,
  "speedUp": {"step": 4, "floor": 60},
  "goal": 12,
  "walls": [
    [0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [5, 0], [6, 0], [7, 0], [8, 0], [9, 0], [10, 0],
    [11, 0], [12, 0], [13, 0], [14, 0], [15, 0]
  ],
  "ice": [[3, 1]],
  "portals": [[[6, 1], [13, 1]]],
  "food": [[4, 1]],
  "golden": [[5, 1]],
  "snake": [[0, 1], [1, 1]],
  "rivals": [{"snake": [[15, 1]], "direction": "up"}]
}
)");
    }

    void everySoundLevelComesBackUnchanged()
    {
        Random random(1);
        for (int i = 0; i < 1500; ++i) {
            const Level level = randomLevel(random);
            const QByteArray text = writeLevel(level);
            const Reading reading = readLevel(text);
            QCOMPARE(reading.warnings, QStringList());
            QVERIFY2(reading.level == level, text);
            QVERIFY2(levelFromJson(QJsonDocument::fromJson(text).object()) == level, text);
        }
    }

    void strictReadingRepairsNothing_data()
    {
        QTest::addColumn<QByteArray>("member");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* member, const char* cause) {
            QTest::newRow(member) << QByteArray(member) << cause;
        };
        row(R"("dimensions": [501, 2])", "de 2 à 500");
        row(R"("delay": "200")", "« delay »");
        row(R"("walls": null)", "« walls »");
        row(R"("walls": [[1.5, 1]])", "« walls »");
        row(R"("walls": [[2147483647, 1]])", "« walls »");
        row(R"("walls": [[4, 1]])", "hors de la grille");
        row(R"("walls": [[0, 0]])", "sous un serpent");
        row(R"("food": [[3, 1], [3, 1]])", "nourriture");
        row(R"("snake": [])", "il manque un serpent");
        row(R"("snake": [[0, 0], [2, 0]])", "coupé");
        row(R"("direction": "left")", "cou");
        row(R"("portals": [[[3, 1]]])", "« portals »");
        row(R"("portals": [[[3, 1], [3, 1]]])", "portail");
        row(R"("rivals": [{"snake": [[1, 0]]}])", "autre serpent");
        row(R"("rivals": [{"snake":[[0,1]]},{"snake":[[1,1]]},{"snake":[[2,1]]},{"snake":[[3,1]]}])", "plus de 4");
        row(R"("foodLifetime": 0)", "« foodLifetime »");
        row(R"("speedUp": {"step": 5, "floor": 0})", "« floor »");
    }

    void strictReadingRepairsNothing()
    {
        QFETCH(QByteArray, member);
        QFETCH(QString, cause);
        const QJsonObject change = QJsonDocument::fromJson('{' + member + '}').object();
        QJsonObject object = toJson(sketch({"o>..", "...."}));
        object[change.begin().key()] = change.begin().value();
        const QString said = errorOf([&] { levelFromJson(object); });
        QVERIFY2(said.contains(cause), qPrintable(said));
    }
};

RECRE_TEST(LevelJsonTest)
#include "LevelJsonTest.moc"
