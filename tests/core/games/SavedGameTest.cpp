#include "core/games/SavedGame.h"
#include "core/play/Files.h"
#include "tests/core/games/Variants.h"
#include "tests/core/play/Refused.h"
#include "tests/support/TestMain.h"

#include <QStringEncoder>
#include <QTemporaryDir>

using namespace recre;
using namespace std::chrono_literals;

namespace {

/// Every field differs from its default.
Record sample()
{
    Record record{.setup = variantOf("memory", "person hard",
                                     "{'size': [2, 2], 'deck': 'pairs', 'name': 'Été à l’œil',"
                                     " 'pairs': [['thé', 'tea'], ['5 €', 'cinq\\r\\neuros']]}"),
                  .moves = {Move({0, 0}), Move({0, 0}), Move({1, 1})},
                  .cursor = 2,
                  .id = QUuid::fromString(u"123e4567-e89b-42d3-a456-426614174000"),
                  .playTime = 61s,
                  .assisted = true,
                  .revealed = true,
                  .counted = true};
    record.setup.seed = std::numeric_limits<std::uint64_t>::max();
    record.setup.challengeDay = QDate(2027, 2, 28);
    return record;
}

QJsonObject sampleJson()
{
    return QJsonDocument::fromJson(SavedGame::encode(sample())).object();
}

} // namespace

class SavedGameTest : public QObject {
    Q_OBJECT

private slots:
    void everyFieldComesBackFromAFile()
    {
        const QTemporaryDir folder;
        SavedGame::save(sample(), folder.filePath("été.recre"));
        QCOMPARE(SavedGame::open(folder.filePath("été.recre"))->record(), sample());
        QCOMPARE(sampleJson().value("setup")["seed"], "18446744073709551615");
    }

    void anEditorMayIndentAndEncodeItAnew()
    {
        const QString text = QString(QJsonDocument(sampleJson()).toJson()).replace("\n", "\r\n");
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            for (const auto mark : {QStringConverter::Flag::Default, QStringConverter::Flag::WriteBom})
                QCOMPARE(SavedGame::decode(QStringEncoder(encoding, mark).encode(text)), sample());
        }
        const QString windows = QString(text).replace(u'’', u'\x92').replace(u'œ', u'\x9C').replace(u'€', u'\x80');
        QCOMPARE(SavedGame::decode(windows.toLatin1()), sample());
    }

    void aFileCutAnywhereIsRefused()
    {
        const QByteArray bytes = SavedGame::encode(sample()).trimmed();
        VERIFY_REFUSED(SavedGame::decode({}), "vide");
        for (qsizetype size = 1; size < bytes.size(); ++size)
            VERIFY_REFUSED(SavedGame::decode(bytes.left(size)), "tronqué");
    }

    void anEditedFileIsRefused()
    {
        const QByteArray bytes = SavedGame::encode(sample());
        VERIFY_REFUSED(SavedGame::decode(QByteArray(bytes).replace("\"assisted\":true", "\"assisted\":false")),
                       "modifié");
        VERIFY_REFUSED(SavedGame::decode(QByteArray(bytes).replace("61000", "1000")), "modifié");
        for (qsizetype i = 0; i < bytes.size(); ++i) {
            QByteArray changed = bytes;
            changed[i] = static_cast<char>(changed[i] ^ 1);
            Record record = sample();
            errorOf([&] { record = SavedGame::decode(changed); });
            QCOMPARE(record, sample());
        }
    }

    void otherFilesAreNamedAsSuch()
    {
        for (const QByteArray bytes : {"\x89PNG\r\n", "[1, 2]", "{\"dimensions\": [80, 40]}", R"({"a": "recre-game"})"})
            VERIFY_REFUSED(SavedGame::decode(bytes), "pas une partie");
        VERIFY_REFUSED(SavedGame::decode("{\"recre-game\":" + QByteArray(100000, '[')), "abîmé");
    }

    void whatIsNewerIsRefusedAsSuch()
    {
        QJsonObject json = sampleJson();
        json["version"] = SavedGame::version + 1;
        VERIFY_REFUSED(SavedGame::decode(QJsonDocument(json).toJson()), "plus récente");

        // Newer rules may well write their moves in a new way.
        Setup setup = sample().setup;
        setup.rules = gameOf(setup).traits().rules + 1;
        VERIFY_REFUSED(gameOf(setup).start(setup), "plus récente");
        json = sampleJson();
        json["setup"] = SavedGame::setupToJson(setup);
        json["moves"] = "peek";
        VERIFY_REFUSED(SavedGame::decode(QJsonDocument(SavedGame::withChecksum(json)).toJson()), "plus récente");
    }

    void aFileThatCannotBeUsedIsRefusedWithItsCause()
    {
        const QTemporaryDir folder;
        VERIFY_REFUSED(SavedGame::open(folder.filePath("absent")), "n’existe pas");
        VERIFY_REFUSED(SavedGame::open(folder.path()), "dossier");
        VERIFY_REFUSED(SavedGame::save(sample(), folder.path()), "dossier");
        VERIFY_REFUSED(SavedGame::save(sample(), folder.filePath("absent/partie")), "n’existe pas");

        const QString path = folder.filePath("grand.recre");
        SavedGame::save(sample(), path);
        QVERIFY(QFile::resize(path, SavedGame::maxMegabytes * Files::megabyte + 1));
        VERIFY_REFUSED(SavedGame::open(path), "64 Mo");
    }

    void aLongStillGameTakesLittleRoom()
    {
        const Record record{.setup = variantOf("snake", {}, "{'gentle': true}"), .moves = std::vector<Move>(100000)};
        QVERIFY(SavedGame::encode(record).size() < 1000);
        QCOMPARE(SavedGame::decode(SavedGame::encode(record)), record);
    }
};

RECRE_TEST(SavedGameTest)
#include "SavedGameTest.moc"
