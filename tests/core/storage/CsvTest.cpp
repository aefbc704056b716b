#include "core/storage/Csv.h"

#include "core/games/GameCode.h"
#include "tests/core/storage/Samples.h"
#include "tests/support/TestMain.h"

#include <QTemporaryDir>

using namespace recre;
using namespace recre::samples;
using namespace recre::storage;

class CsvTest : public QObject {
    Q_OBJECT

private slots:
    void everyResultHasALine()
    {
        const QTemporaryDir folder;
        Storage storage(folder.path());
        Record assisted = sampleGame(90'061);
        assisted.assisted = true;
        const ProfileId squirrel = storage.profiles().add("Écureuil", "fox");
        const ProfileId formula = storage.profiles().add("=1+1", "owl");
        storage.results().add({squirrel}, seated(squirrel, sampleGame(75)), {victory}, {}, {{2026, 3, 4}, {9, 5, 7}});
        storage.results().add({squirrel}, seated(formula, assisted), {{}}, {}, {{2026, 12, 31}, {23, 0}});
        Record shared = sampleGame(9, "memory");
        shared.setup.players = {SeatType{}, SeatType{}, SeatType{}, SeatType{BotLevel::Easy}};
        storage.results().add({squirrel}, {shared, SeatAssignment(shared.setup.players, {formula, squirrel})},
                              {{}, {Outcome::Won}, {}, {}}, {}, {{2027, 1, 1}, {8, 0}});

        const Setup setup = assisted.setup;
        const QString expected =
            "Date;Profil;Jeu;Variante;Gagnée;Score;Étoiles;Durée;Avec aide;Adversaires;Code\r\n"
            "04/03/2026 09:05:07;Écureuil;Proximity;%1;oui;10;2;00:01:15;non;;%3\r\n"
            "31/12/2026 23:00:00;'=1+1;Proximity;%1;non;;;25:01:01;oui;;%3\r\n"
            "01/01/2027 08:00:00;'=1+1;Memory;\"%2\";non;;;00:00:09;non;\"Écureuil, Invité, Ordinateur (facile)\";%4\r\n"
            "01/01/2027 08:00:00;Écureuil;Memory;\"%2\";oui;;;00:00:09;non;\"'=1+1, Invité, Ordinateur (facile)\";%4\r\n";
        const QByteArray csv = storage.results().csv();
        QVERIFY(csv.startsWith("\xEF\xBB\xBF"));
        QCOMPARE(QString::fromUtf8(csv.mid(3)),
                 expected.arg(gameOf(setup).variant(setup).name, gameOf(shared.setup).variant(shared.setup).name,
                              GameCode::write(setup).value(), GameCode::write(shared.setup).value()));
    }

    void textStaysText_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cell");
        for (const char* text : {"=1+1", "+A1", "-x", "@SOMME(A1)", " =A1", "#N/A", "007", "1/2", "1e5", "12:30",
                                 "50 %", "3 mai", "Déc-25", "5 PM", "vrai"})
            QTest::newRow(text) << text << '\'' + QString(text);
        for (const char* text : {"Renard", "Mai", "Loup 2", "E1", "4 à la suite", "5 × 5", "a=b", "L’ours", "🦊"})
            QTest::newRow(text) << text << text;
        QTest::newRow("tab") << "\tx"
                             << "\"'\tx\"";
        QTest::newRow("decimal") << "1,5"
                                 << "\"'1,5\"";
        QTest::newRow("separator") << "a;=1+1"
                                   << "\"a;=1+1\"";
        QTest::newRow("quotes") << R"(le "chef")" << QString("_le __chef___").replace('_', '"');
        QTest::newRow("two lines") << "a\nb"
                                   << "\"a\nb\"";
    }

    void textStaysText()
    {
        QFETCH(QString, text);
        QFETCH(QString, cell);
        QCOMPARE(Csv::textCell(text), cell);
    }
};

RECRE_TEST(CsvTest)
#include "CsvTest.moc"
