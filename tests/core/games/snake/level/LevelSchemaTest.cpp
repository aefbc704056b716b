#include "Sketch.h"
#include "core/games/snake/level/LevelChecks.h"
#include "core/games/snake/level/LevelJson.h"
#include "core/games/snake/level/LevelReader.h"
#include "core/play/Files.h"
#include "tests/support/TestMain.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

using namespace recre;
using namespace recre::snake;

namespace {

QJsonObject objectIn(const QString& path)
{
    return QJsonDocument::fromJson(Files::read(path, 1)).object();
}

/// As python3-jsonschema finds them, which only the system's Python sees.
QStringList faultsOf(const QJsonArray& levels)
{
    QProcess python;
    python.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    python.start("/usr/bin/python3", {RECRE_SOURCE_DIR "/tests/core/games/snake/level/validate.py",
                                      RECRE_SOURCE_DIR "/docs/snake-level.schema.json"});
    python.write(QJsonDocument(levels).toJson());
    python.closeWriteChannel();
    if (!python.waitForFinished(-1) || python.exitStatus() != QProcess::NormalExit || python.exitCode() != 0)
        return {"the validator did not run"};
    return QString(python.readAllStandardOutput()).split('\n', Qt::SkipEmptyParts);
}

} // namespace

class LevelSchemaTest : public QObject {
    Q_OBJECT

private slots:
    void holdsForEveryShippedLevel_data()
    {
        QTest::addColumn<QString>("path");
        for (const char* folder : {RECRE_SOURCE_DIR "/levels", RECRE_SOURCE_DIR "/levels/campaign"}) {
            const QFileInfoList files = QDir(folder).entryInfoList({"*.json"});
            QVERIFY(!files.isEmpty());
            for (const QFileInfo& file : files)
                QTest::newRow(qPrintable(file.fileName())) << file.filePath();
        }
    }

    void holdsForEveryShippedLevel()
    {
        QFETCH(QString, path);
        QCOMPARE(faultsOf({objectIn(path)}), QStringList());
        const Reading reading = readLevelFile(path);
        QCOMPARE(reading.warnings, QStringList());
        QVERIFY(readLevel(writeLevel(reading.level)).level == reading.level);
        const std::vector<Problem> problems = findProblems(reading.level);
        QVERIFY2(problems.empty(), problems.empty() ? "" : qPrintable(problems.front().message));
    }

    void holdsForWhateverIsWritten()
    {
        Random random(5);
        QJsonArray levels;
        for (int i = 0; i < 200; ++i)
            levels << toJson(randomLevel(random));
        QCOMPARE(faultsOf(levels), QStringList());
    }

    void rejectsBadLevels_data()
    {
        QTest::addColumn<QByteArray>("member");
        QTest::addColumn<QString>("fault");
        const auto row = [](const QByteArray& member, const char* fault) { QTest::newRow(fault) << member << fault; };
        row(R"("murs": [])", ": additionalProperties");
        row(R"("dimensions": [1, 9])", "/dimensions/0: minimum");
        row(R"("delay": 5001)", "/delay: maximum");
        row(R"("walls": [[1, 1.5]])", "/walls/0/1: type");
        row(R"("food": [[1, 1, 1]])", "/food/0: maxItems");
        row(R"("snake": [])", "/snake: minItems");
        row(R"("direction": "nord")", "/direction: enum");
        row(R"("rivals": [{}])", "/rivals/0: required");
        row(QByteArray(R"("name": "?")").replace('?', QByteArray(81, 'a')), "/name: maxLength");
    }

    void rejectsBadLevels()
    {
        QFETCH(QByteArray, member);
        QFETCH(QString, fault);
        const QJsonObject change = QJsonDocument::fromJson('{' + member + '}').object();
        QJsonObject level = toJson(sketch({"o>..", "...."}));
        level[change.begin().key()] = change.begin().value();
        QCOMPARE(faultsOf({level}), QStringList{fault});
    }
};

RECRE_TEST(LevelSchemaTest)
#include "LevelSchemaTest.moc"
