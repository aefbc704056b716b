#include "core/decks/ListReading.h"

#include "core/play/Files.h"
#include "core/play/Random.h"
#include "tests/core/play/Refused.h"
#include "tests/support/TestMain.h"

#include <QStringEncoder>

using namespace recre;

namespace {

QString show(const PairList& list)
{
    QStringList pairs;
    for (const auto& [left, right] : list.pairs)
        pairs << left + '=' + right;
    return pairs.join('|');
}

struct Result {
    QString pairs;
    QString notes;
};

Result readList(const QByteArray& file, const ListChoices& choices = {})
{
    const ListReading reading = ListReading::read(file, choices);
    const PairList list = PairList::check(reading.rows);
    list.requireCount();
    return {show(list), (reading.notes + reading.notesOn(list)).join('\n').replace(QChar::Nbsp, ' ')};
}

QByteArray numberedPairs(int count)
{
    QByteArray text;
    for (int i = 0; i < count; ++i)
        text += QString("a%1;b%1\n").arg(i).toUtf8();
    return text;
}

} // namespace

class ListReadingTest : public QObject {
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
        row("bars", "| été | summer |\n| œuf | egg |\n");
        row("equals", "été = summer\nœuf=egg\n");
        row("colons", "été\u00A0: summer\nœuf: egg\n");
        row("dashes", "après-midi - afternoon\nœuf – egg\n", "après-midi=afternoon|œuf=egg");
        row("arrows", "été -> summer\nœuf → egg\n");
        row("two-way arrows", "été <-> summer\nœuf <=> egg\n");
        row("slashes", "été / summer\nœuf / egg\n");
        row("divisions", "12 / 4 = 3\n1 / 2 = 0,5\n", "12 / 4=3|1 / 2=0,5");
        row("bold", "| **été** | summer |\n| **œuf** | egg |\n");
        row("minus signs", "- 5;a\n- 7;b\n", "- 5=a|- 7=b");
        row("ordinals", "1. = erste\n2. = zweite\n", "1.=erste|2.=zweite");
        row("days", "1. Mai;a\n3. Oktober;b\n", "1. Mai=a|3. Oktober=b");
        row("spaces", "un été    a summer\nun œuf  an egg\n", "un été=a summer|un œuf=an egg");
        row("sums", "7 - 2 = 5\n12 : 4 = 3\n", "7 - 2=5|12 : 4=3");
        row("a dash in a word", "a - b - c\nd - e\nf - g\n", "a=b - c|d=e|f=g");
        row("Quizlet's commas", "owl,hibou, chouette\nbat,chauve-souris\n", "owl=hibou, chouette|bat=chauve-souris");
        row("Anki",
            "#separator:Pipe\n#html:true\nmot|<div>word</div>\n\"&eacute;t&#233;<br>chaud\"|{{c1::hot::h}} [sound:a.mp3]\n",
            "mot=word|été chaud=hot");
        row("Anki without HTML", "#html:false\n<b>\tgras\n</b>\tfin\n", "<b>=gras|</b>=fin");
        row("older Anki", "<b>été</b>\tsummer&nbsp;\nœuf<img src=\"a.png\">\tegg\n");
        row("Anki's comments", "# Leçon\n#separator:tab\na\t&frac12;\n#b\tc\nd\tH<sub>2</sub>O\n", "a=½|d=H₂O");
        row("HTML with no header", "ou|l<b>ou</b>p\na < b|caf&eacute;\n", "ou=loup|a < b=café");
        row("entities and semicolons", "caf&eacute;;coffee\nrock&roll;musique\n", "café=coffee|rock&roll=musique");
        row("Quizlet's quotes", "\"Hello\"\tsalut\n\"to be\têtre\nor not\"\tou pas\n",
            R"("Hello"=salut|"to be=être|or not"=ou pas)");
        row("a spreadsheet's quotes", "a\t\"b, c\"\nd\t\"e \"\"f\"\"\"\n", R"(a=b, c|d=e "f")");
        row("a deck", R"({"format": "recre-deck", "version": 1, "deck": "pairs", "name": "A",
                          "pairs": [["mot", "word"], ["a", "b"]]})",
            "mot=word|a=b");
        row("letter case", "A;a\nB;b\n", "A=a|B=b");
        row("twins and markup", "taxi;taxi\n<b>;%1\n", "taxi=taxi|<b>=%1");
    }

    void reads()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, pairs);
        QCOMPARE(readList(file).pairs, pairs);
        QCOMPARE(readList(file).notes, "");
    }

    void onePastedRowKeepsItsCommas()
    {
        QVERIFY(ListReading::read("grand\tbig, tall, large").rows ==
                (std::vector<WordPair>{{"grand", "big, tall, large"}}));
    }

    void saysWhatItGuessedOrLeftOut_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("pairs");
        QTest::addColumn<QString>("note");
        const auto row = [](const char* name, const QByteArray& file, const QString& note,
                            const QString& pairs = "a=b|c=d") { QTest::newRow(name) << file << pairs << note; };
        row("header", "Mot en français;ANGLAIS\na;b\nc;d", "Mot en français");
        row("bullets", "- a - b\n- c - d\n", "puces");
        row("a word processor's numbers", "1.\ta = b\n2.\tc = d\n", "« 1. »");
        row("bullets before single words", "•\ta\n•\tb\n", "puces", "a=a|b=b");
        row("words on one line", "a, b, c", "qu’une ligne", "a=a|b=b|c=c");
        row("a title like a pair", "Jour 3 : x\n\na : b\nc : d", "peut-être", "Jour 3=x|a=b|c=d");
        row("a header under a pair", "CE2;mars\nMot;Sens\na;b\nc;d",
            "ligne 1 (« CE2 », « mars ») est prise pour un titre");
        row("words about words", "chat;cat\nmot;word\na;b", "peut-être", "chat=cat|mot=word|a=b");
        row("notes above labels", "Classe;CE2;Mars\nBête;Petit;Cri\na;b;x\nc;d;y\ne;f;z", "pour un titre",
            "a=b|c=d|e=f");
        row("a language's own name", "Svenska;Français\na;b\nc;d", "pour un en-tête");
        row("Markdown's header", "Lisez.\n\n|Bête|Cri|\n|-|-|\n|a|b|\n|c|d|\n", "pour un en-tête");
        row("a pair as Markdown's header", "|a|b|\n|---|---|\n|c|d|\n", "peut-être");
        row("a heading", "# Leçon : un\na : b\nc : d", "pour des titres");
        row("types", "Item;Type;Côtés\n1;a;4\n2;b;3\n3;c;6", "colonnes 2 et 3", "a=4|b=3|c=6");
        row("tick boxes", "FAUX;a;b\nVRAI;c;d\nFAUX;;\nFAUX;;\nFAUX;;", "3 lignes n’ont rien");
        row("phonetics", "a;/eɪ/;b\nc;[siː];d", "colonnes 1 et 3");
        row("lessons side by side", "a;b;;e;f\nc;d;;g;h\n;;;i;j\n;;;k;l\n;;;m;n", "colonnes 1 et 2");
        row("Quizlet's semicolon in a card", "a\tb;x;c\td\ny;", "point-virgule", "a=b;x|c=d y");
        row("numbered header", "Carte 1,carte_2\na,b\nc,d", "pour un en-tête");
        row("repeated header", "Recto;Verso\na;b\nRecto;Verso\nc;d", "ligne 3");
        row("header of numbers", "Bête;Pattes\na;2\nb;4\nc;6", "en-tête", "a=2|b=4|c=6");
        row("title", "Leçon 3, les animaux;\n;\na;b\nc;d", "Leçon 3, les animaux");
        row("title and header", "Leçon\nRecto;Verso\na;b\nc;d", "pour un titre");
        row("doubtful header", "pays;drapeau\na;b", "gardée comme paire", "pays=drapeau|a=b");
        row("remarks", "N°;Animal;Cri;Remarques\n1;a;b;\n2;c;d;facile\n3;;;", "colonne 4 (« Remarques »)");
        row("numbering", "1;a;b\n2;c;d", "colonnes 2 et 3");
        row("categories", "a;m;b\nc;m;d", "colonnes 1 et 3");
        row("themes", "a;b;nature\nc;d;nature", "colonne 3");
        row("stray cell", "a;b\nc;d;e\n", "colonne 3");
        row("Anki's columns", "#separator:tab\n#guid column:1\n#tags column:4\nx\ta\tb\t\ny\tc\td\tz\n", "guid");
        row("Quizlet's rows", "a,b;c,d;", "une ligne par paire");
        row("one column", "a\nb, c\nd\n", "avec lui-même", "a=a|b, c=b, c|d=d");
        row("titled column", "Dictée du lundi\n\nMots\na\nb\n", "pour un titre", "a=a|b=b");
        row("numbers and commas", "2,4\n3,9", "nombre décimal", "2=4|3=9");
        row("commas in words", "a, b;c\nd, e;f", "« point-virgule » est retenu", "a, b=c|d, e=f");
        row("commas after equals", "a = b, c\nd = e, f", "« signe égal » est retenu", "a=b, c|d=e, f");
        row("repeat", "a;b\nc;d\nd;c", "ligne 3 (« d », « c ») est ignorée : paire en double");
        row("synonyms", "a;b\nc;b\nd;e", "une table en aura 2", "a=b|c=b|d=e");
        row("half-empty", "sep=;\na;\"b\n\"\n\n;x\nc;d", "ligne 5 (« x ») est ignorée : il manque");
        row("long word", "a;b\nc;d\ne;" + QByteArray(Deck::maxWordLength + 1, 'f'), "60 caractères");
        row("endless accents", "a;b\nc;d\ne;f" + QByteArray("\u0301\u0323").repeated(100'000), "60 caractères");
        row("control character", "a;b\ne;\x1B[1mf\nc;d", "illisible");
        row("open quote", "a;b\n\"c;d\n\"e\";f\n", "Ligne 2, un guillemet", "a=b|\"c=d|e=f");
        row("Windows-1252", "\xE9t\xE9;summer\n\x9Cuf;egg\n\x1A", "pas en Unicode", "été=summer|œuf=egg");
    }

    void saysWhatItGuessedOrLeftOut()
    {
        QFETCH(QByteArray, file);
        QFETCH(QString, pairs);
        QFETCH(QString, note);
        const Result result = readList(file);
        QCOMPARE(result.pairs, pairs);
        QVERIFY2(result.notes.contains(note), qPrintable(result.notes));
    }

    void followsEachChoice()
    {
        QCOMPARE(readList("a/b;c\nd/e;f", {.form = {.separator = "/"}}).pairs, "a=b;c|d=e;f");
        QCOMPARE(readList("a;b\nc;d", {.form = {.separator = ""}}).pairs, "a;b=a;b|c;d=c;d");
        QCOMPARE(readList("\x8Et\x8E;a\rfor\x90t;b", {.form = {.encoding = "macintosh"}}).pairs, "été=a|forêt=b");
        QCOMPARE(readList("a;b;c\nd;e;f", {.columns = CardColumns{2, 0}}).pairs, "c=a|f=d");
        QCOMPARE(readList("x;y\na;b\nc;d", {.hasHeader = true}).pairs, "a=b|c=d");
        QCOMPARE(readList("mot;word\na;b", {.hasHeader = false}).pairs, "mot=word|a=b");
        VERIFY_REFUSED(readList("a;b\nc;d", {.columns = CardColumns{0, 2}}), "colonne 3 est vide");
    }

    void takesTheFirstSheetThatHoldsAList()
    {
        const QByteArray file = Files::read(RECRE_SOURCE_DIR "/tests/fixtures/lists/lessons.xlsx", 1);
        QVERIFY(readList(file).pairs.startsWith("mille=10³|"));
        QVERIFY(readList(file).notes.startsWith("La liste est prise dans « Sciences ». Le fichier contient aussi"));
        QVERIFY(readList(file, {.sheet = 2}).pairs.startsWith("été0=summer0|"));
        QCOMPARE(ListReading::readEach(file, {}).size(), 2U);
    }

    void asksWhereItIsUnsure()
    {
        QCOMPARE(ListReading::read("pays;drapeau\na;b").question, ListQuestion::Header);
        QCOMPARE(ListReading::read("go;went;aller\nsee;saw;voir").question, ListQuestion::Columns);
        QCOMPARE(ListReading::read("chat cat\nchien dog").question, ListQuestion::Space);
        QCOMPARE(readList("chat cat\nchien dog", {.form = {.separator = " "}}).pairs, "chat=cat|chien=dog");
        QCOMPARE(ListReading::read("le chat\nle chien").question, std::nullopt);
        QCOMPARE(ListReading::read("a;b\nc;d").question, std::nullopt);
    }

    void refuses()
    {
        VERIFY_REFUSED(readList(""), "aucune paire");
        VERIFY_REFUSED(readList("a;b"), "qu’une paire");
        VERIFY_REFUSED(readList("mot;traduction\na;b\nc;\n"), "qu’une paire");
        VERIFY_REFUSED(readList(numberedPairs(Deck::maxPairs + 1)), "10000 paires");
        VERIFY_REFUSED(readList(QByteArray(4 * 1024 * 1024 + 1, '\n')), "4 Mo");
        VERIFY_REFUSED(readList(R"({"walls": []})"), "pas un paquet");
    }

    void acceptsTheLimits()
    {
        const QByteArray longest = QByteArray("e\u0301").repeated(Deck::maxWordLength) + ";x\n";
        QCOMPARE(readList(longest + numberedPairs(Deck::maxPairs - 1)).pairs.count('='), Deck::maxPairs);
    }

    void checksTypedRows()
    {
        const PairList list = PairList::check({{"mot", " traduction "}, {"", " "}, {"c", ""}, {"a;b", "\"c\""}});
        QCOMPARE(show(list), "mot=traduction|a;b=\"c\"");
        QCOMPARE(list.flaws.size(), 1U);
        QCOMPARE_EQ(list.flaws[0].kind, Flaw::Kind::MissingCard);
        QCOMPARE_EQ(list.flaws[0].row, 2);
        QCOMPARE_EQ(list.flaws[0].card, 1);
    }

    void whateverItAcceptsIsAlreadyClean()
    {
        const QByteArrayList pieces{"a",  "b",  "é", "1",  "2",  ";",    ";",   ",",
                                    "\t", "\"", " ", "\n", "\n", "\xFF", "sep="};
        Random random(5);
        int accepted = 0;
        for (int attempt = 0; attempt < 1000; ++attempt) {
            QByteArray file = "x;y\n";
            for (int i = random.below(12); i > 0; --i)
                file.insert(random.chance(80) ? file.size() : 0, random.pick(pieces));
            PairList list;
            errorOf([&] { list = PairList::check(ListReading::read(file).rows); });
            QCOMPARE(show(PairList::check(list.pairs)), show(list));
            accepted += list.pairs.size() > 1 ? 1 : 0;
        }
        QVERIFY(accepted > 50);
    }
};

RECRE_TEST(ListReadingTest)
#include "ListReadingTest.moc"
