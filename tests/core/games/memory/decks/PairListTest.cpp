#include "core/games/memory/decks/PairList.h"

#include "core/play/Random.h"
#include "core/play/Refusal.h"

#include <QStringEncoder>
#include <QTest>

using namespace recre;
using namespace recre::memory;

namespace {

QString show(const PairList& list)
{
    QStringList pairs;
    for (const auto& [left, right] : list.pairs)
        pairs << left + '=' + right;
    return pairs.join('|');
}

template <typename Read>
QString causeOf(Read read)
{
    try {
        return "accepted: " + show(read());
    } catch (const Refusal& refusal) {
        return refusal.cause().simplified();
    }
}

QByteArray numberedPairs(int count)
{
    QByteArray text;
    for (int i = 0; i < count; ++i)
        text += QString("a%1;b%1\n").arg(i).toUtf8();
    return text;
}

} // namespace

class PairListTest : public QObject {
    Q_OBJECT

private slots:
    void reads_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("pairs");
        const auto row = [](const char* name, const QByteArray& file, const QString& pairs = "été=summer|œuf=egg") {
            QTest::newRow(name) << file << pairs;
        };
        row("semicolons", "été;summer\nœuf;egg\n");
        row("commas", "été,summer\r\nœuf,egg");
        row("commas and spaces", "été, summer\rœuf, egg\r");
        row("tabs", "été\tsummer\nœuf\tegg\n");
        row("aligning tabs", "été\t\tsummer\nœuf\tegg\n");
        row("tab after the semicolon", "été;\tsummer\nœuf;\tegg\n");
        row("declared", "sep=|\nété|summer\nœuf|egg\n");
        row("Windows-1252", "\xE9t\xE9;summer\n\x9Cuf;egg\n\x1A");
        row("UTF-8 mark", "\uFEFFété;summer\nœuf;egg\n");
        row("UTF-16", QStringEncoder(QStringEncoder::Utf16LE).encode(u"\uFEFFété\tsummer\r\nœuf\tegg\r\n"));
        row("decomposed", "e\u0301te\u0301;summer\nœuf;egg\n");
        row("stray spaces", " été\u00A0;\u202Fsummer \n\u200Bœuf;  \"egg\" \n");
        row("empty rows and columns", ";;;;\n\n;été;;summer;\n; ;;;\n;œuf;;egg;\n\n");
        row("decimal commas", "1,5;3/2\n0,25;1/4\n", "1,5=3/2|0,25=1/4");
        row("quoted decimal commas", "\"1,5\",3/2\n\"0,25\",1/4\n", "1,5=3/2|0,25=1/4");
        row("quoted separators", "\"a;b\",c\n\"d;e\",f\n", "a;b=c|d;e=f");
        row("quotes", "\"dire \"\"oui\"\"\";\"deux\nlignes\"\n\"Oh\" dit-il;2\"x3\"\n",
            R"(dire "oui"=deux lignes|"Oh" dit-il=2"x3")");
        row("letter case", "A;a\nB;b\n", "A=a|B=b");
        row("twins and markup", "taxi;taxi\n<b>;%1\n", "taxi=taxi|<b>=%1");
    }

    void reads()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, pairs);
        QCOMPARE(causeOf([&] { return readPairList(file); }), "accepted: " + pairs);
        QCOMPARE(readPairList(file).notes, QStringList());
    }

    void saysWhatItGuessed_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("pairs");
        QTest::addColumn<QString>("note");
        QTest::newRow("header") << "Mot en français;ANGLAIS\na;b\nc;d"
                                << "a=b|c=d"
                                << "Mot en français";
        QTest::newRow("numbered header") << "Carte 1,carte_2\na,b\nc,d"
                                         << "a=b|c=d"
                                         << "pour un en-tête";
        QTest::newRow("title") << "Leçon 3, les animaux;\n;\na;b\nc;d"
                               << "a=b|c=d"
                               << "Leçon 3, les animaux";
        QTest::newRow("title and header") << "Leçon\nRecto;Verso\na;b\nc;d"
                                          << "a=b|c=d"
                                          << "ligne 2";
        QTest::newRow("doubtful header") << "pays;drapeau\na;b"
                                         << "pays=drapeau|a=b"
                                         << "gardée comme paire";
        QTest::newRow("remarks") << "N°;Animal;Cri;Remarques\n1;a;b;\n2;c;d;facile\n3;;;"
                                 << "a=b|c=d"
                                 << "Animal";
        QTest::newRow("numbers and commas") << "2,4\n3,9"
                                            << "2=4|3=9"
                                            << "nombre décimal";
        QTest::newRow("repeat") << "a;b\nc;d\na;b"
                                << "a=b|c=d"
                                << "ligne 3 répète la ligne 1";
        QTest::newRow("reversed repeat") << "a;b\nc;d\nd;c"
                                         << "a=b|c=d"
                                         << "ligne 3 répète la ligne 2";
        QTest::newRow("many repeats") << "c;d\n" + QString("a;b\n").repeated(50) << "c=d|a=b"
                                      << "49 lignes";
        QTest::newRow("commas in words") << "a, b;c\nd, e;f"
                                         << "a, b=c|d, e=f"
                                         << "par le point-virgule";
    }

    void saysWhatItGuessed()
    {
        QFETCH(QString, file);
        QFETCH(QString, pairs);
        QFETCH(QString, note);
        const PairList list = readPairList(file.toUtf8());
        QCOMPARE(show(list), pairs);
        QVERIFY2(list.notes.join(' ').contains(note), qPrintable(list.notes.join(' ')));
        QVERIFY(list.notes.size() < 10);
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QByteArray& file, const QString& cause) {
            QTest::newRow(name) << file << cause;
        };
        row("empty", "", "aucune paire");
        row("one pair", "mot;traduction\na;b\n", "qu’une paire");
        row("one column", "a\nb\nc\n", "qu’une colonne");
        row("two separators", "a,b;c\nd,e;f\n", "sep=;");
        row("third column", "a;b\nc;d;e\n", "troisième colonne");
        row("three columns", "1,5;3/2;x\n2,5;5/2;y\n", "troisième colonne");
        row("shifted cell", "a\tb\t\nc\t\tnote\n", "troisième colonne");
        row("half-empty", "sep=;\n\"a\nb\";c\n\n;d\n", "ligne 5, il manque");
        row("same left", "a;b\nc;d\na;e\n", "lignes 1 et 3");
        row("crossed", "é;b\nc;e\u0301\n", "lignes 1 et 2");
        row("open quote", "a;b\n\"c;d\ne;f\n", "ligne 2, un guillemet");
        row("open quote before another", "a;b\n\"c;d\n\"e\";f\n", "ligne 2, un guillemet");
        row("long word", "a;b\nc;" + QByteArray(Deck::maxWordLength + 1, 'd'), "60 caractères");
        row("endless accents", "a;b" + QByteArray("\u0301\u0323").repeated(100'000), "60 caractères");
        row("too many", numberedPairs(Deck::maxPairs + 1), "1000 paires");
        row("too large", QByteArray(1024 * 1024 + 1, '\n'), "1 Mo");
        row("xlsx or ods", "PK\x03\x04 a;b\nc;d\n", "format CSV");
        row("xls", "\xD0\xCF\x11\xE0 a;b\nc;d\n", "format CSV");
        row("picture", "\x89PNG\r\n\x1A\n a;b\nc;d\n", "pas un fichier de texte");
    }

    void refuses()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, cause);
        const QString given = causeOf([&] { return readPairList(file); });
        QVERIFY2(given.contains(cause), qPrintable(given));
    }

    void acceptsTheLimits()
    {
        const QByteArray longest = QByteArray("e\u0301").repeated(Deck::maxWordLength) + ";x\n";
        QCOMPARE(std::ssize(readPairList(longest + numberedPairs(Deck::maxPairs - 1)).pairs), Deck::maxPairs);
    }

    void checksTypedColumns()
    {
        QCOMPARE(show(checkPairs({{"mot", " traduction "}, {"", " "}, {"a;b", "\"c\""}})), "mot=traduction|a;b=\"c\"");
        QVERIFY(causeOf([] { return checkPairs({{"a", "b"}, {}, {"c", ""}}); }).startsWith("ligne 3, il manque"));
        QVERIFY(causeOf([] { return checkPairs({{"a", "b"}, {"b ", "c"}}); }).startsWith("lignes 1 et 2"));
    }

    void whateverItAcceptsIsAlreadyClean()
    {
        const QByteArrayList pieces{"a",  "b",  "é", "1",  "2",  ";",    ";",   ",",
                                    "\t", "\"", " ", "\n", "\n", "\xFF", "sep="};
        Random random(5);
        int accepted = 0;
        for (int attempt = 0; attempt < 5000; ++attempt) {
            QByteArray file = "x;y\n";
            for (int i = random.below(12); i > 0; --i)
                file.insert(random.chance(80) ? file.size() : 0, random.pick(pieces));
            if (!causeOf([&] { return readPairList(file); }).startsWith("accepted"))
                continue;
            const PairList list = readPairList(file);
            QCOMPARE(show(checkPairs(list.pairs)), show(list));
            ++accepted;
        }
        QVERIFY(accepted > 50);
    }
};

QTEST_GUILESS_MAIN(PairListTest)
#include "PairListTest.moc"
