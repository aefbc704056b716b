#include "core/games/snake/level/LooseJson.h"
#include "Sketch.h"
#include "tests/support/TestMain.h"

using namespace recre::snake;

class LooseJsonTest : public QObject {
    Q_OBJECT

private slots:
    void saysWhereAndWhat_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<int>("column");
        QTest::addColumn<QString>("cause");
        QTest::newRow("comma between keys") << "{\n  \"a\": 1\n  \"b\": 2\n}" << 2 << 9 << "il manque une virgule";
        QTest::newRow("comma between cells") << "[[1,2] [3,4]]" << 1 << 7 << "il manque une virgule";
        QTest::newRow("two commas") << "[1,,2]" << 1 << 4 << "virgule en trop";
        QTest::newRow("semicolon") << "[1;2]" << 1 << 3 << "point-virgule";
        QTest::newRow("colon") << R"({"a" 1})" << 1 << 5 << "après la clé";
        QTest::newRow("value") << R"({"a": })" << 1 << 7 << "il manque une valeur";
        QTest::newRow("bare key") << "{delay: 1}" << 1 << 2 << "une clé entre guillemets";
        QTest::newRow("single quotes") << "{'delay': 1}" << 1 << 2 << "guillemets droits";
        QTest::newRow("curly quotes") << "{“delay”: 1}" << 1 << 2 << "guillemets droits";
        QTest::newRow("tuple") << "[(1, 2)]" << 1 << 2 << "crochets";
        QTest::newRow("open text") << "{\"a\": \"b,\n\"c\": 1}" << 1 << 7 << "il manque un guillemet";
        QTest::newRow("open list") << "{\"a\": [[1,2],\n \"b\": 1}" << 2 << 2 << "« ] » avant cette clé";
        QTest::newRow("open object") << "\n{\"a\": 1" << 2 << 1 << "il manque un « } »";
        QTest::newRow("open comment") << "[1 /* 2]" << 1 << 4 << "commentaire";
        QTest::newRow("wrong bracket") << "[1}" << 1 << 3 << "il faudrait un « ] »";
        QTest::newRow("cut short") << R"({"a":)" << 1 << 6 << "s’arrête trop tôt";
        QTest::newRow("unit") << "[200ms]" << 1 << 2 << "nombre est mal écrit";
        QTest::newRow("NaN") << "[NaN]" << 1 << 2 << "« NaN »";
        QTest::newRow("script") << "let level = {}" << 1 << 1 << "JSON";
        QTest::newRow("two values") << "{}\n{}" << 2 << 1 << "texte en trop";
        QTest::newRow("too deep") << QString(33, '[') << 1 << 33 << "32 niveaux";
    }

    void saysWhereAndWhat()
    {
        QFETCH(QString, text);
        QFETCH(int, line);
        QFETCH(int, column);
        QFETCH(QString, cause);
        const QString said = recre::errorOf([&] { parseLooseJson(text); });
        QVERIFY2(said.startsWith(QString("ligne %1, colonne %2 : ").arg(line).arg(column)), qPrintable(said));
        QVERIFY2(said.contains(cause), qPrintable(said));
    }

    void takesTheDeepestNestingAllowed()
    {
        QCOMPARE(parseLooseJson(QString(32, '[') + QString(32, ']')).nodes.size(), 32U);
    }

    void decodesEscapesAndKeepsStrayBackslashes()
    {
        const LooseDocument document = parseLooseJson(R"(["\u00e9\ud83d\udc0d \t/ C:\jeux\u1\\."])");
        QCOMPARE(LooseValue(document).first()->text(), "é🐍 \t/ C:\\jeux\\u1\\.");
    }

    void readsNumbersHoweverTheyAreWritten()
    {
        const LooseDocument document = parseLooseJson(
            R"([7, 7.0, "7", " 7 ", 0.7e1, 007, -7, 1e999, -99999999999, 7.5, "7x", "", "nan", true, [7]])");
        std::vector<std::optional<int>> numbers;
        LooseValue(document).forEachItem([&](LooseValue item) { numbers.push_back(item.wholeNumber()); });
        constexpr int billion = 1000 * 1000 * 1000;
        const std::vector<std::optional<int>> expected{7, 7, 7, 7, 7, 7, -7, billion, -billion, {}, {}, {}, {}, {}, {}};
        QCOMPARE(numbers, expected);
    }
};

RECRE_TEST(LooseJsonTest)
#include "LooseJsonTest.moc"
