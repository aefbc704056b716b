#include "app/kit/language/Language.h"
#include "core/games/snake/Options.h"
#include "core/games/snake/SnakeGame.h"
#include "core/sharing/Computers.h"
#include "core/sharing/Publisher.h"
#include "tests/core/play/Refused.h"
#include "tests/core/sharing/SchoolComputer.h"
#include "tests/support/TestMain.h"

using namespace recre;
using namespace recre::samples;
using namespace recre::sharing;

class ExchangeTest : public QObject, private School {
    Q_OBJECT

private slots:
    void init()
    {
        startAfresh();
        m_a.enrol("Léa MARTIN\nTom ROY");
        m_a.library().save(englishDeck());
        m_a.win("Léa", 1);
        syncAll({m_a, m_b});
    }

    void everythingArrivesAndNothingIsWrittenTwice()
    {
        m_b.win("Tom", 2);
        WatchedStorage(m_b.folder).keep(m_b.profile("Tom").id, played(variantOf("proximity"), 3)->record());
        m_b.editDeck([](Deck& deck) { deck.pairs[0].right = "cat"; });
        syncAll({m_b, m_a, m_c});
        QCOMPARE(m_c.decks(), {"Anglais: cat dog"});
        QCOMPARE(m_c.results(), m_b.results());
        QCOMPARE(Storage(m_c.folder).games().list(m_c.profile("Tom").id).at(0).moves, 3);
        const QStringList before = fileNames();
        QCOMPARE(before.filter("_library_").size(), 1);
        for (const SchoolComputer& computer : {m_a, m_b, m_c})
            QCOMPARE(cartable::Messages::changesAnything(computer.sync(m_shared).merged), false);
        QCOMPARE(fileNames(), before);
    }

    void onlyTheLastFileOfResultsIsReplaced()
    {
        {
            WatchedStorage storage(m_a.folder);
            for (int number = 2; number <= Publisher::resultsPerFile + 1; ++number)
                storage.finish(m_lea, sampleGame(number), victory);
        }
        syncAll({m_a, m_b});
        const QStringList before = fileNames().filter("_results_");
        m_a.win("Tom", 1000);
        syncAll({m_a, m_b});
        const QStringList after = fileNames().filter("_results_");
        QCOMPARE(after.size(), 2);
        QCOMPARE((before + after).removeDuplicates(), 1);
        QCOMPARE(m_b.results(), m_a.results());
    }

    void anUnpluggedFolderIsNotWrittenTo()
    {
        QVERIFY(QDir().rename(m_shared, m_shared + "-away"));
        QDir().mkpath(m_shared);
        m_a.win("Léa", 2);
        VERIFY_REFUSED(m_a.sync(m_shared), "introuvable");
        QVERIFY(QDir().rmdir(m_shared));
        QVERIFY(QDir().rename(m_shared + "-away", m_shared));
        syncAll({m_a, m_b});
        QCOMPARE(m_b.gamesOf("Léa"), 2);
    }

    void aCutFileIsSkippedAndItsWriterReplacesIt()
    {
        for (const SharedFile& file : SharedFolder(m_shared).list())
            QFile::resize(SharedFolder(m_shared).pathOf(file), file.size / 2);
        QCOMPARE(m_c.sync(m_shared).skipped.size(), 4);
        syncAll({m_a, m_b});
        QCOMPARE(m_c.sync(m_shared).skipped, QStringList());
        QCOMPARE(m_c.results(), m_a.results());
        QCOMPARE(m_c.decks(), m_a.decks());
    }

    void aForgottenComputersResultsStayInTheFolder()
    {
        const auto database = storage::DataFolder(m_b.folder).reader();
        forgetComputer(SharedFolder(m_shared), listComputers(database).at(1).id, database);
        syncAll({m_b, m_c});
        QCOMPARE(listComputers(database).size(), 1U);
        QCOMPARE(m_c.results(), m_a.results());
        QCOMPARE(m_c.decks(), m_a.decks());
    }

    void aCopiedDiskBecomesAnotherComputer()
    {
        const SchoolComputer copy = m_a.copyTo(m_c.folder);
        m_a.win("Léa", 2);
        copy.win("Tom", 3);
        syncAll({m_a, copy, m_a, m_b});
        QCOMPARE(m_b.results().size(), m_a.results().size());
        QCOMPARE(m_b.gamesOf("Léa") + m_b.gamesOf("Tom"), 3);
        QCOMPARE(listComputers(storage::DataFolder(m_b.folder).reader()).size(), 3U);
    }

    void aLeaverLeavesTheFolderAndComesBackWhole()
    {
        m_b.win("Léa", 2);
        m_b.sync(m_shared);
        m_a.removeEverywhere(ItemKind::Profile, placeOf(m_lea));
        syncAll({m_a, m_b, m_c});
        QVERIFY(!isWrittenIn(m_shared, "Léa"));
        QCOMPARE(m_b.trash(), {"Léa"});
        m_a.restore("Léa");
        syncAll({m_a, m_b, m_a, m_c});
        QCOMPARE(m_c.gamesOf("Léa"), 2);
    }

    void aDeckThatIsDamagedOnOneComputerStaysInTheFolder()
    {
        Files::write(m_a.library().fileStore().pathOf(m_a.deck().fileVersion.id), "{");
        m_a.library().save(
            {.kind = Deck::Kind::Pairs, .ownName = "Nombres", .pairs = {{"un", "one"}, {"deux", "two"}}});
        syncAll({m_a, m_b, m_a, m_c});
        QCOMPARE(m_c.decks().size(), 2);
        QCOMPARE(m_a.decks(), m_c.decks());
    }

    void aDeletedFileThatComesBackIsDeletedAgain()
    {
        const SchoolComputer stale = SchoolComputer{m_shared}.copyTo(m_root->filePath("stale"));
        m_a.removeEverywhere(ItemKind::Profile, placeOf(m_lea));
        syncAll({m_a, m_b});
        for (const SharedFile& file : SharedFolder(stale.folder).list())
            QFile::copy(SharedFolder(stale.folder).pathOf(file), SharedFolder(m_shared).pathOf(file));
        QVERIFY(isWrittenIn(m_shared, "Léa"));
        syncAll({m_a, m_b});
        QVERIFY(!isWrittenIn(m_shared, "Léa"));
    }

    void anErasedDeckLeavesTheFolderAndDoesNotComeBack()
    {
        m_a.winOn(m_a.deck().deck, "Léa", 2);
        m_b.winOn(m_b.deck().deck, "Tom", 3);
        m_a.sync(m_shared);
        m_a.removeEverywhere(ItemKind::Deck, m_a.deck().fileVersion.id);
        m_a.emptyTrash();
        // Tom's result arrives after the erasure.
        syncAll({m_a, m_b, m_a});
        QCOMPARE(m_a.results().size(), m_b.results().size());
        QVERIFY(!isWrittenIn(m_a.folder, "chien"));
        QVERIFY(!isWrittenIn(m_a.folder, "Anglais"));

        m_b.emptyTrash();
        syncAll({m_b, m_a, m_c});
        QVERIFY(!isWrittenIn(m_shared, "chien"));
        QVERIFY(!isWrittenIn(m_shared, "Anglais"));
        QCOMPARE(m_c.results().size(), m_a.results().size());
    }

    void anErasedLevelDoesNotComeBackWithLateResults()
    {
        const snake::Level level = shareLevel("Chez Zéphyrine");
        winOn(m_b, level, 2);
        m_a.removeEverywhere(ItemKind::Level, snake::LevelLibrary(m_a.folder).fileStore().ids().front());
        m_a.emptyTrash();
        syncAll({m_a, m_b, m_a});
        QCOMPARE(m_a.results().size(), m_b.results().size());
        QVERIFY(csvOf(m_a.folder).contains(";Niveau effacé"));
        QVERIFY(!isWrittenIn(m_a.folder, "Zéphyrine"));

        m_b.emptyTrash();
        syncAll({m_b, m_a});
        QVERIFY(!isWrittenIn(m_shared, "Zéphyrine"));
    }

    void aLevelDrawnAgainAfterAnErasureKeepsItsResults()
    {
        shareLevel("Chez Zéphyrine");
        m_a.removeEverywhere(ItemKind::Level, snake::LevelLibrary(m_a.folder).fileStore().ids().front());
        m_a.emptyTrash();
        syncAll({m_a, m_b});
        winOn(m_b, shareLevel("Le retour"), 2);
        syncAll({m_b, m_a});
        QVERIFY(csvOf(m_a.folder).contains(";Le retour"));
    }

    void aPupilTakenOutOfTheTrashCatchesUp()
    {
        m_b.deleteHere("Léa");
        m_a.win("Léa", 2);
        syncAll({m_a, m_b});
        QCOMPARE(m_b.names(), {"Tom"});
        m_b.restore("Léa");
        m_b.sync(m_shared);
        QCOMPARE(m_b.gamesOf("Léa"), 2);
    }

private:
    void syncAll(const std::vector<SchoolComputer>& computers)
    {
        for (const SchoolComputer& computer : computers)
            QCOMPARE(computer.sync(m_shared).problem, QString());
    }
    /// Saves a level on the first computer, and returns it as the second one receives it.
    snake::Level shareLevel(const QString& name)
    {
        snake::Level level = snake::Options::fromJson(snake::game().classic().options).level;
        level.name = name;
        level.walls.push_back({1, 1});
        snake::LevelLibrary(m_a.folder).save(level);
        syncAll({m_a, m_b});
        return snake::LevelLibrary(m_b.folder).list().levels.at(0).level;
    }
    static void winOn(const SchoolComputer& computer, const snake::Level& level, int number)
    {
        const Record record{.setup = snake::game().setupFor({level}, {SeatType{}}), .id = sampleId(number)};
        WatchedStorage(computer.folder).finish(computer.profile("Tom").id, record, victory);
    }
    QStringList fileNames() const { return QDir(m_shared + "/recre-partage").entryList(QDir::Files); }

    Translations m_french;
    /// On the first computer.
    ProfileId m_lea{1};
};

RECRE_TEST(ExchangeTest)
#include "ExchangeTest.moc"
