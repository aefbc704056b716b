#include "app/programs/pbrain/Protocol.h"
#include "tests/support/TestMain.h"

#include <QRegularExpression>

#include <sstream>

using namespace recre;
using namespace recre::pbrain;
using namespace std::chrono_literals;

namespace {

/// The answers to `commands`, given with no time to think.
QStringList answersTo(const std::string& commands)
{
    std::istringstream input("INFO timeout_turn 0\nINFO max_memory 1\n" + commands);
    std::ostringstream output;
    Protocol(input, output, 1).run();
    return QString::fromStdString(output.str()).split(u'\n', Qt::SkipEmptyParts);
}

/// The same, with MOVE for any move and no cause after ERROR.
QString outline(const std::string& commands)
{
    return answersTo(commands)
        .replaceInStrings(QRegularExpression(R"(^\d+,\d+$)"), "MOVE")
        .replaceInStrings(QRegularExpression("^ERROR .+"), "ERROR")
        .join(u' ');
}

Limits limitsAfter(const std::string& commands)
{
    std::istringstream input(commands);
    std::ostringstream output;
    Protocol protocol(input, output, 1);
    protocol.run();
    return protocol.limits();
}

} // namespace

class ProtocolTest : public QObject {
    Q_OBJECT

private slots:
    void playsInAnyCaseAndLineEnding()
    {
        QCOMPARE(outline("start 20\r\n\r\nBegin\r\n  turn  0, 19 \nRESTART\nTURN 0,19"), "OK MOVE MOVE OK MOVE");
    }

    void playsOnRectangles() { QCOMPARE(outline("RECTSTART 20,5\nTURN 19,4\nTURN 4,19\n"), "OK MOVE ERROR"); }

    void readsABoardInAnyOrder()
    {
        QCOMPARE(answersTo("START 15\nBOARD\n3,0,2\n9,9,1\n1,0,2\n0,0,2\n9,7,1\n2,0,2\n5,5,1\ndone\n").last(), "4,0");
    }

    void followsTheRuleMask()
    {
        const std::string board =
            "START 15\nBOARD\n0,0,1\n1,0,1\n2,0,1\n4,0,1\n5,0,1\n0,5,2\n1,5,2\n2,5,2\n3,5,2\nDONE\n";
        QCOMPARE(answersTo(board).last(), "3,0");
        QCOMPARE(answersTo("INFO rule 2\n" + board).last(), "3,0");
        QCOMPARE(answersTo("INFO rule 1\n" + board).last(), "4,5");
        QCOMPARE(answersTo("INFO rule 3\n" + board).last(), "4,5");
    }

    void takesBackEitherSidesStone()
    {
        QCOMPARE(outline("START 5\nBEGIN\nTURN 2,2\nTAKEBACK 2,2\nTAKEBACK 2,2\nTURN 2,2\nTAKEBACK 2,2\n"),
                 "OK MOVE ERROR OK ERROR MOVE OK");
    }

    void refusesToPlayBeforeStart()
    {
        QCOMPARE(outline("BEGIN\nTURN 1,1\nRESTART\nTAKEBACK 1,1\nBOARD\n1,1,1\nDONE\n"),
                 "ERROR ERROR ERROR ERROR ERROR");
    }

    void refusesAMalformedCommandAndKeepsTheGame_data()
    {
        QTest::addColumn<QString>("command");
        for (const char* command : {"START",
                                    "START 4",
                                    "START 23",
                                    "START -15",
                                    "START 99999999999",
                                    "START x",
                                    "RECTSTART 15",
                                    "TURN",
                                    "TURN 1",
                                    "TURN 1,",
                                    "TURN 1,2,3",
                                    "TURN a,b",
                                    "TURN -1,0",
                                    "TURN 15,0",
                                    "TURN 2147483647,2147483647",
                                    "TURN 0,0",
                                    "TAKEBACK 14,14",
                                    "BOARD\n1,1\n2,2,1\nDONE",
                                    "BOARD\n1,1,4\nDONE",
                                    "BOARD\n1,15,1\nDONE",
                                    "BOARD\n1,1,1\n1,1,2\nDONE"})
            QTest::newRow(QByteArray(command).replace('\n', '/').constData()) << QString(command);
    }

    void refusesAMalformedCommandAndKeepsTheGame()
    {
        QFETCH(QString, command);
        QCOMPARE(outline("START 15\nTURN 0,0\n" + command.toStdString() + "\nTAKEBACK 0,0\n"), "OK MOVE ERROR OK");
    }

    void refusesToPlayOnAFullBoard()
    {
        std::string commands = "START 5\nBOARD\n";
        for (const auto [x, y] : GridSize{5, 5}.cells())
            commands += QString("%1,%2,%3\n").arg(x).arg(y).arg(1 + (x / 2 + y) % 2).toStdString();
        QCOMPARE(outline(commands + "DONE\n"), "OK ERROR");
    }

    void introducesItself()
    {
        QCoreApplication::setApplicationVersion("1.2.3");
        QCOMPARE(outline("ABOUT\n"), R"(name="Recre", version="1.2.3")");
    }

    void answersUnknownToTheRest() { QCOMPARE(outline("DONE\nSTARTED 15\n\xFF\xFE\n"), "UNKNOWN UNKNOWN UNKNOWN"); }

    void neverAnswersInfo() { QCOMPARE(outline("INFO\nINFO folder /a b\nINFO rule x\nINFO time_left -1\n"), ""); }

    void stopsAtEndEvenInsideABoard()
    {
        QCOMPARE(outline("START 15\nEND\nBEGIN\n"), "OK");
        QCOMPARE(outline("START 15\nBOARD\n1,1,1\nEND\nDONE\n"), "OK");
        QCOMPARE(outline("START 15\nBOARD\n1,1,1\n"), "OK");
    }

    void thinksWithinTheTimeGiven()
    {
        QCOMPARE(limitsAfter("INFO timeout_turn 200\nINFO time_left 2147483647\n").thinkingTime(), 180ms);
        QCOMPARE(limitsAfter("INFO timeout_turn 5000\nINFO time_left 3000\n").thinkingTime(), 180ms);
        QCOMPARE(limitsAfter("INFO timeout_turn 0\n").thinkingTime(), 0ms);
        QCOMPARE(limitsAfter("INFO time_left -40\n").thinkingTime(), 0ms);
        QCOMPARE((Limits{.timeLeft = 9000ms, .spent = 6000ms}.thinkingTime()), 180ms);
    }

    void shrinksItsTableToTheMemoryGiven()
    {
        QCOMPARE(limitsAfter("INFO max_memory 0\n").tableBytes(), morpion::Engine::defaultTableBytes);
        QCOMPARE(limitsAfter("INFO max_memory 8000000000\n").tableBytes(), morpion::Engine::defaultTableBytes);
        QCOMPARE(limitsAfter("INFO max_memory 20971520\n").tableBytes(), std::size_t{4} << 20);
    }
};

RECRE_TEST(ProtocolTest)
#include "ProtocolTest.moc"
