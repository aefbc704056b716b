#include "core/games/snake/level/LevelReader.h"
#include "Sketch.h"
#include "core/games/snake/level/LevelJson.h"
#include "core/play/Files.h"
#include "tests/support/TestMain.h"

#include <QStringEncoder>
#include <QTemporaryDir>

using namespace recre;
using namespace recre::snake;

namespace {

/// The plain level, with some of its members replaced, or removed by an empty value.
QByteArray plainWith(const QMap<QByteArray, QByteArray>& changes = {})
{
    QMap<QByteArray, QByteArray> members{{"dimensions", "[5,3]"},
                                         {"delay", "150"},
                                         {"walls", "[[0,0]]"},
                                         {"food", "[[4,2]]"},
                                         {"snake", "[[1,1],[2,1]]"}};
    members.insert(changes);
    QByteArrayList lines;
    for (const auto& [key, value] : members.asKeyValueRange()) {
        if (!value.isEmpty())
            lines << '"' + key + "\": " + value;
    }
    return "{\n" + lines.join(",\n") + "\n}";
}

constexpr auto plainBoard = "#.... .o>.. ....*";

QString boardOf(const Reading& reading)
{
    return draw(reading.level).join(' ');
}

} // namespace

class LevelReaderTest : public QObject {
    Q_OBJECT

private slots:
    void readsAsIfClean_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("board");
        const auto row = [](const char* name, const QByteArray& file, const char* board = plainBoard) {
            QTest::newRow(name) << file << board;
        };
        row("plain", plainWith());
        row("mark", "\xEF\xBB\xBF" + plainWith());
        row("UTF-16", QStringEncoder(QStringEncoder::Utf16BE).encode(QString(plainWith())));
        row("old line ends", plainWith({{"delay", "// ms\n150"}}).replace('\n', '\r'));
        row("comments", "// a\n" + plainWith({{"delay", "/* b */ 150 # c\n"}}));
        row("trailing commas", plainWith({{"walls", "[[0,0,],],"}}));
        row("fence", "```json\n" + plainWith() + "\n```\n");
        row("letter case", plainWith().toUpper());
        row("fruit", plainWith().replace("food", "fruit"));
        row("foods", plainWith().replace("food", "Foods"));
        row("schema", plainWith({{"$schema", R"("a.json")"}}));
        row("numbers", plainWith({{"delay", R"("150")"}, {"dimensions", R"([5.0,"3"])"}}));
        row("flat cells", plainWith({{"food", "[4,2]"}, {"snake", "[2,1]"}}), "#.... ..>.. ....*");
        row("twice",
            plainWith({{"walls", "[[0,0],[0,0]]"}, {"food", "[[4,2],[4,2]]"}, {"snake", "[[1,1],[2,1],[2,1]]"}}));
        for (const char* nothing : {"", "null", "[]", "[[]]", "{}", R"("")"})
            row(QByteArray("none: ") + nothing, plainWith({{"walls", nothing}, {"food", nothing}}),
                "..... .o>.. .....");
        row("direction", plainWith({{"direction", R"("HAUT")"}}), "#.... .o^.. ....*");
        row("head last", plainWith({{"head", "[2,1]"}}));
        row("head first", plainWith({{"head", "[1,1]"}}), "#.... .<o.. ....*");
        row("direction into the neck", plainWith({{"direction", R"("left")"}}), "#.... .<o.. ....*");
        row("fatal by its head", plainWith({{"snake", "[[3,1],[4,1]]"}, {"head", "[4,1]"}}), "#.... ...o> ....*");
        row("fatal both ways", plainWith({{"snake", "[[0,1],[0,2]]"}}), "#.... o.... v...*");
        row("saved by wrapping", plainWith({{"snake", "[[3,1],[4,1]]"}, {"wrap", "true"}}), "#.... ...o> ....*");
        row("one portal", plainWith({{"portals", "[[1,0],[3,0]]"}}), "#@.@. .o>.. ....*");
        row("bare rivals", plainWith({{"rivals", "[[[2,0],[3,0]],[[1,2]]]"}}), "#.o>. .o>.. .>..*");
    }

    void readsAsIfClean()
    {
        QFETCH(QByteArray, file);
        const Reading reading = readLevel(file);
        QCOMPARE(reading.warnings, QStringList());
        QTEST(boardOf(reading), "board");
        QCOMPARE(reading.level.delay, 150);
        QVERIFY(isSound(reading.level));
    }

    void repairsWithOneWarning_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("warning");
        QTest::addColumn<QString>("board");
        const auto row = [](const char* key, const char* value, const char* warning, const char* board = plainBoard) {
            QTest::addRow("%s %s", key, value) << plainWith({{key, value}}) << warning << board;
        };
        row("dimensions", "", "5 × 3");
        row("dimensions", "[3,5]", "[4, 2]");
        row("walls", "[[0,0],[9,9],[-1,0],[1e20,0]]",
            "« walls », case [9, 9] : un mur est hors de la grille ; il est retiré (3 cases en tout)");
        row("food", "[[4,2],[5,2]]", "« food », case [5, 2]");
        row("snake", "[[3,0],[4,0],[1,1],[2,1]]", "« snake », case [4, 0]");
        row("snake", "[[-1,1],[0,1],[1,1]]", "case [-1, 1]", "#.... o>... ....*");
        row("snake", "[[2,1],[2,2],[1,2],[1,1],[2,1]]", "case [2, 1]", "#.... .o>.. .oo.*");
        row("snake", "", "il manque un serpent", "#.... oo>.. ....*");
        row("snake", "[[8,8],[9,8]]", "case [9, 8]", "#.... oo>.. ....*");
        row("walls", "[[0,0],[1,1]]", "« walls », case [1, 1]");
        row("food", "[[0,0],[2,1],[4,2]]", "2 cases en tout");
        row("snake", "[[3,1],[4,1]]", "retourné", "#.... ...<o ....*");
        row("golden", "[[4,2]]", "« golden », case [4, 2]");
        row("ice", "[[0,0],[1,1],[4,2]]", "« ice », case [0, 0]");
        row("portals", "[[[3,0],[2,1]]]", "« portals », case [2, 1]");
        row("rivals", "[[[2,0],[2,1]]]", "« rivals », case [2, 1]");
        row("rivals", R"([{"snake":[[3,0],[4,0]]}])", "retourné", "#..<o .o>.. ....*");
        row("rivals", "[[[1,0]],[[2,0]],[[3,0]],[[4,0]],[[0,2]]]", "plus de 4", "#>>>. .o>.. ....*");
        row("head", "[4,0]", "« head », case [4, 0]");
        row("wals", "[]", "« wals » (vouliez-vous écrire « walls » ?)");
        row("vitesse", "3", "« delay »");
        row("DELAY", "99", "répétée");
        row("direction", R"("nord")", "« direction » (nord)");
        row("ice", "true", "« ice »");
        row("portals", "[[[1,0]]]", "« portals »");
        row("wrap", "2", "« wrap »");
        row("goal", "0", "« goal »");
        row("speedUp", R"({"step":-1})", "« speedUp »");
    }

    void repairsWithOneWarning()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, warning);
        const Reading reading = readLevel(file);
        const QString said = reading.warnings.join('\n');
        QVERIFY2(reading.warnings.size() == 1 && said.contains(warning), qPrintable(said));
        QTEST(boardOf(reading), "board");
        QVERIFY(isSound(reading.level));
    }

    void repairsTheDelay()
    {
        const QMap<QByteArray, int> delays{{"", 200}, {"null", 200},   {R"("vite")", 200}, {"[90]", 90},
                                           {"0", 10}, {"1e999", 5000}, {"62.5", 63}};
        for (const auto& [written, delay] : delays.asKeyValueRange()) {
            const Reading reading = readLevel(plainWith({{"delay", written}}));
            QCOMPARE(reading.level.delay, delay);
            QCOMPARE(reading.warnings.filter("« delay »").size(), 1);
        }
    }

    void swapsTheSidesOnlyIfThatHalvesTheStrays()
    {
        const auto sizeWith = [](const char* walls) {
            return readLevel(plainWith({{"food", ""}, {"walls", walls}})).level.size;
        };
        QCOMPARE(sizeWith("[[0,4],[9,9]]"), (GridSize{3, 5}));
        QCOMPARE(sizeWith("[[0,4],[9,9],[8,9]]"), (GridSize{5, 3}));
    }

    void trustsTheHeadOverADirectionIntoTheNeck()
    {
        const Reading reading = readLevel(plainWith({{"head", "[2,1]"}, {"direction", R"("gauche")"}}));
        QCOMPARE(boardOf(reading), plainBoard);
        QCOMPARE(reading.warnings.filter("« direction »").size(), 1);
    }

    void readsNames()
    {
        QCOMPARE(readLevel(plainWith({{"nom", "\"C\x9Cur \xE0 c\xF4t\xE9\""}})).level.name, "Cœur à côté");
        const Reading reading = readLevel(plainWith({{"title", '"' + QByteArray("🐍").repeated(81) + '"'}}));
        QCOMPARE(reading.level.name, QString("🐍").repeated(80));
        QCOMPARE(reading.warnings.filter("« title »").size(), 1);
    }

    void keepsWarningsShort()
    {
        const QByteArray members = '"' + QByteArray(5000, 'x') + "\":0," + QByteArray(R"("y":0,)").repeated(999);
        const QStringList warnings = readLevel(plainWith().insert(1, members)).warnings;
        QCOMPARE(warnings.size(), 1);
        QVERIFY(warnings[0].startsWith("1000 clés"));
        QCOMPARE_LT(warnings[0].size(), 100);
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QByteArray& file, const char* cause) {
            QTest::newRow(file.left(90).simplified()) << file << cause;
        };
        row("// rien", "vide");
        row(R"({"niveau": 1})", "aucune des clés");
        row('[' + plainWith() + ']', "liste de niveaux");
        row(R"({"levels": [{"file": "1.json"}]})", "liste de niveaux");
        row(R"({"delay": 100, "levels": [{"snake": []}]})", "liste de niveaux");
        row(R"({"facile": {"delay": 100}})", "liste de niveaux");
        for (const char* size : {"100", "[5]", "[5,3,1]", "[5.5,3]", R"("5x3")"})
            row(plainWith({{"dimensions", size}}), "ligne 3, colonne 15 : « dimensions » doit être deux nombres");
        for (const char* size : {"[1,9]", "[501,9]", "[9,1e99]"})
            row(plainWith({{"dimensions", size}}), "de 2 à 500 cases");
        row(R"({"walls": [[500,0]]})", "plus de 500 cases");
        for (const char* food : {"3", "[1,2,3]", "[[1]]", "[[1,2.5]]", "[[1,null]]", R"([{"x":1,"y":2}])"})
            row(plainWith({{"food", food}}), "dans « food », une case doit être deux nombres");
        row(R"({"dimensions": [2,2], "walls": [[0,0],[0,1],[1,0],[1,1]]})", "aucune case libre");
        row(QByteArray(16 * Files::megabyte + 1, ' '), "16 Mo");
    }

    void refuses()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, cause);
        const QString said = errorOf([&] { readLevel(file); });
        QVERIFY2(said.contains(cause), qPrintable(said));
    }

    void readsFiles()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("niveau.json");
        QVERIFY(errorOf([&] { readLevelFile(path); }).contains("n’existe pas"));
        Files::write(path, plainWith());
        QCOMPARE(boardOf(readLevelFile(path)), plainBoard);
    }

    void damagedFilesAreRefusedOrSound()
    {
        const QByteArray signs = "0123456789012345678901234567890123456789-[]{},\"\\/e.";
        Random random(4);
        int repaired = 0;
        for (int i = 0; i < 3000; ++i) {
            QByteArray file = writeLevel(randomLevel(random));
            for (int slips = random.between(1, 3); slips > 0; --slips) {
                const qsizetype comma = file.indexOf(',', random.below(static_cast<int>(file.size())));
                file[std::max<qsizetype>(0, comma - random.below(3))] = random.pick(signs);
            }
            Reading reading;
            if (!errorOf([&] { reading = readLevel(file); }).isEmpty())
                continue;
            QVERIFY2(isSound(reading.level), file);
            repaired += reading.warnings.isEmpty() ? 0 : 1;
        }
        QVERIFY(repaired > 100);
    }
};

RECRE_TEST(LevelReaderTest)
#include "LevelReaderTest.moc"
