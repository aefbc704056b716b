// Each format leaves a file in tests/fixtures/cartables/. RECRE_WRITE_FIXTURE=NAME writes one in today's.

#include "app/kit/language/Language.h"
#include "core/cartable/Archive.h"
#include "core/cartable/EmbeddedContent.h"
#include "core/cartable/ExportSelection.h"
#include "core/cartable/Messages.h"
#include "core/decks/DeckLibrary.h"
#include "core/games/SavedGame.h"
#include "core/games/snake/editing/LevelLibrary.h"
#include "core/play/Files.h"
#include "core/zip/ZipReader.h"
#include "core/zip/ZipWriter.h"
#include "tests/core/play/Refused.h"
#include "tests/core/sharing/SchoolComputer.h"
#include "tests/support/TestMain.h"

#include <QDirIterator>
#include <QTemporaryDir>

#include <algorithm>

using namespace recre;
using namespace recre::cartable;
using namespace recre::samples;

namespace {

QString fixture(const QString& name)
{
    return RECRE_SOURCE_DIR "/tests/fixtures/" + name;
}

void copyFixtures(const QString& from, const QString& to)
{
    QDir().mkpath(to);
    for (const QFileInfo& file : QDir(fixture(from)).entryInfoList({"*.json", "*.jpg"}))
        Files::write(to + '/' + file.fileName(), contentsOf(file.filePath()));
}

/// What release 1.0 left there.
void fillAsReleased(const QString& folder)
{
    copyFixtures("decks/v1", folder + "/decks");
    copyFixtures("decks/v1/photos", folder + "/decks/photos");
    copyFixtures("levels", folder + "/levels");
    Files::write(folder + "/recre.sqlite", contentsOf(fixture("database/1.0.sqlite")));
}

ProfileId idOf(Storage& storage, const QString& name)
{
    const std::vector<Profile> profiles = storage.profiles().all();
    const auto found = std::ranges::find(profiles, name, &Profile::name);
    return found == profiles.end() ? ProfileId{} : found->id;
}

void win(const QString& folder, const QString& name, int number)
{
    WatchedStorage storage(folder);
    storage.finish(idOf(storage, name), sampleGame(number), victory);
}

/// Léa beats Tom.
void playDuel(const QString& folder)
{
    Storage storage(folder);
    Setup setup = findGame("morpion")->classic();
    setup.players = {SeatType{}, SeatType{}};
    Record record = played(setup)->record();
    record.id = sampleId(99);
    const ProfileId lea = idOf(storage, "Léa");
    storage.results().add({lea}, {record, SeatAssignment(setup.players, {lea, idOf(storage, "Tom")})},
                          {{Outcome::Won}, {Outcome::Lost}});
}

QString enrol(const QString& folder, const QByteArray& names)
{
    return SchoolComputer{folder}.enrol(names);
}

QByteArray packed(const QString& folder)
{
    return ExportSelection::of(folder).pack().file;
}

MergeReport carry(const QString& from, const QString& to, const std::set<int>& samePeople = {})
{
    return merge(Archive::decode(packed(from)), to, {.samePeople = samePeople});
}

QStringList namesIn(const QString& folder)
{
    QStringList names;
    for (const Profile& profile : Storage(folder).profiles().all())
        names << profile.name;
    return names;
}

int gamesOf(const QString& folder, const QString& name)
{
    Storage storage(folder);
    return storage.standings().tally(idOf(storage, name), "proximity").played;
}

QMap<QString, QByteArray> filesIn(const QString& folder)
{
    QMap<QString, QByteArray> files;
    for (QDirIterator file(folder, QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
        const QString path = file.next();
        files[path] = contentsOf(path);
    }
    return files;
}

/// The fixture of format 1, with one entry changed or added.
QByteArray tampered(const QString& name, const std::function<QByteArray(QByteArray)>& change)
{
    ZipReader zip(contentsOf(fixture("cartables/format-1.cartable")));
    std::vector<ZipEntry> entries{{name, change(zip.contains(name) ? zip.read(name, 1) : QByteArray())}};
    for (const QString& other : zip.names()) {
        if (other != name)
            entries.push_back({other, zip.read(other, 1)});
    }
    return zipped(entries);
}

QByteArray replaced(const QString& name, const QByteArray& before, const QByteArray& after)
{
    return tampered(name, [&](QByteArray contents) { return contents.replace(before, after); });
}

QByteArray withEntry(const QString& name, const QByteArray& contents = "x")
{
    return tampered(name, [&](const QByteArray&) { return contents; });
}

} // namespace

class CartableTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        const QString name = qEnvironmentVariable("RECRE_WRITE_FIXTURE");
        if (name.isEmpty())
            return;
        init();
        fillAsReleased(m_here);
        enrol(m_here, "Léa\nTom");
        playDuel(m_here);
        Files::write(fixture("cartables/" + name + ".cartable"), packed(m_here));
    }

    void init()
    {
        m_root = std::make_unique<QTemporaryDir>();
        m_here = m_root->filePath("ici");
        m_there = m_root->filePath("là-bas");
    }

    void formatOneOpensWhole()
    {
        const MergeReport report = merge(Archive::read(fixture("cartables/format-1.cartable")), m_there);
        QCOMPARE(Messages::additions(report),
                 "2 paquets, 2 photos, 1 niveau, 4 profils, 9 résultats et 8 parties commencées");
        // Its identities are those that the same list, and the same old database, still give.
        QVERIFY(enrol(m_there, "Léa\nTom").contains("2 déjà là"));
        fillAsReleased(m_here);
        QCOMPARE(Messages::additions(carry(m_here, m_there)), "");

        Storage storage(m_there);
        for (int result = 1; result <= report.newResults; ++result) {
            const Record record = storage.results().replay(ResultId{result}).value().record;
            QVERIFY(gameOf(record.setup).load(record)->isOver());
        }
        for (const UnfinishedGame& game : storage.games().list(fox))
            QCOMPARE(storage.games().load(game.version.key, fox).value().game.record.cursor, game.moves);
        QCOMPARE(storage.results().duels(idOf(storage, "Léa")).size(), 1);
        // The format has no list of the deals seen, but its games tell of them.
        const Setup memory = storage.results().replay(ResultId{2}).value().record.setup;
        QCOMPARE(storage.seenDeals().find(fox, gameOf(memory).dealKey(memory)).size(), 1U);
    }

    void aBackupComesBackWholeAndOnlyOnce()
    {
        fillAsReleased(m_here);
        const auto before = filesIn(m_here + "/decks");
        const QByteArray bytes = packed(m_here);
        const QString foreseen =
            Messages::additions(preview(Archive::decode(bytes), m_there, storage::DataFolder(m_there).reader()));
        QVERIFY(!QFile::exists(m_there));
        // As after a first launch: its unused profile gives way to the one of that name.
        QCOMPARE(namesIn(m_there), {"Renard"});

        QCOMPARE(Messages::additions(merge(Archive::decode(bytes), m_there)), foreseen);
        QCOMPARE(csvOf(m_there), csvOf(m_here));
        QCOMPARE(Archive::decode(packed(m_there)).photos.size(), 2);
        QCOMPARE(ExportSelection::of(m_there).decks, ExportSelection::of(m_here).decks);
        QCOMPARE(ExportSelection::of(m_there).levels, ExportSelection::of(m_here).levels);
        QCOMPARE(
            Storage(m_there).standings().byVariant(fox, "proximity").at(classicKey()).best.value().performance.score,
            85);

        QCOMPARE(Messages::additions(carry(m_here, m_there)), "");
        QCOMPARE(Messages::additions(carry(m_there, m_here)), "");
        QCOMPARE(csvOf(m_there), csvOf(m_here));
        QCOMPARE(filesIn(m_here + "/decks"), before);
    }

    void pupilsOfOneListAreTheSamePeopleEverywhere()
    {
        enrol(m_here, "Léa\nTom\nLéa");
        enrol(m_there, "Prénom\r\nLéa\r\nLéa\r\nTom\r\n");
        QCOMPARE(namesIn(m_here), (QStringList{"Léa", "Tom", "Léa 2"}));
        win(m_there, "Léa 2", 1);
        win(m_there, "Tom", 2);
        win(m_here, "Tom", 3);
        {
            WatchedStorage storage(m_there);
            const ProfileId tom = idOf(storage, "Tom");
            storage.keep(tom, sampleGame(4));
            storage.games().abandon({tom, {}, sampleId(4)});
            storage.profiles().update({tom, "Tommy", "owl"});
        }
        QCOMPARE(Messages::additions(carry(m_there, m_here)), "2 résultats et 1 partie commencée");
        QCOMPARE(namesIn(m_here), (QStringList{"Léa", "Tommy", "Léa 2"}));
        QCOMPARE(gamesOf(m_here, "Léa"), 0);
        QCOMPARE(gamesOf(m_here, "Léa 2"), 1);

        Storage storage(m_here);
        const ProfileId tom = idOf(storage, "Tommy");
        QCOMPARE(storage.games().list(tom).at(0).place, UnfinishedGame::Place::Abandoned);
        const std::vector<Result> history = storage.results().history(tom, "proximity", classicKey(), 9);
        QCOMPARE(history.size(), 2);
        QVERIFY(std::ranges::is_sorted(history, {}, &Result::finishedAt));
    }

    void namesakesAreJoinedOnlyOnRequest()
    {
        Storage(m_here).profiles().add("Léa", "owl");
        Storage(m_there).profiles().add("Léa", "owl");
        win(m_there, "Léa", 1);
        const QString third = m_root->filePath("troisième");
        enrol(third, "Léa\nZoé");

        const MergeReport apart = carry(m_there, third);
        QCOMPARE(apart.namesakes, std::set{0});
        QCOMPARE(Messages::renamings(apart).size(), 1);
        QCOMPARE(namesIn(third), (QStringList{"Léa", "Zoé", "Léa 2"}));
        QCOMPARE(gamesOf(third, "Léa"), 0);

        carry(m_there, m_here, {0});
        win(m_there, "Léa", 2);
        QCOMPARE(Messages::additions(carry(m_there, m_here)), "1 résultat");
        QCOMPARE(gamesOf(m_here, "Léa"), 2);
        QCOMPARE(Messages::additions(carry(m_here, m_there)), "");
    }

    void copiesOfAnUnusedFolderShareNobody()
    {
        QCOMPARE(namesIn(m_here), {"Renard"});
        QDir().mkpath(m_there);
        QVERIFY(QFile::copy(m_here + "/recre.sqlite", m_there + "/recre.sqlite"));
        Storage(m_here).profiles().update({fox, "Léa", "fox"});
        Storage(m_there).profiles().update({fox, "Tom", "fox"});
        carry(m_there, m_here);
        QCOMPARE(namesIn(m_here), (QStringList{"Léa", "Tom"}));
    }

    void onlyWhatIsChosenTravels()
    {
        enrol(m_here, "Léa\nTom");
        playDuel(m_here);
        ExportSelection choice = ExportSelection::of(m_here);
        choice.games = ExportSelection::Games::None;
        QCOMPARE(Messages::contents(choice.pack()), "2 profils");
        choice.games = ExportSelection::Games::All;
        choice.profiles.pop_back();
        QCOMPARE(Messages::additions(merge(choice.pack(), m_there)), "1 profil et 1 résultat");
        QVERIFY(!csvOf(m_there).contains("Tom"));

        // He takes back the seat that a guest held.
        carry(m_here, m_there);
        QCOMPARE(csvOf(m_there), csvOf(m_here));
    }

    void aDeckOrLevelOfTheSameNameIsNeverOverwritten()
    {
        fillAsReleased(m_there);
        Deck own = ExportSelection::of(m_there).decks.front();
        own.pairs.push_back({"chat", "cat"});
        DeckLibrary(m_here + "/decks").save(own);
        snake::Level level = ExportSelection::of(m_there).levels.front();
        ++level.delay;
        snake::LevelLibrary(m_here).save(level);
        ItemIndex::update(m_here);

        QCOMPARE(Messages::renamings(carry(m_there, m_here)).size(), 1);
        const ExportSelection after = ExportSelection::of(m_here);
        QCOMPARE(after.decks.at(0), own);
        QCOMPARE(after.decks.at(1).ownName, "Anglais 2");
        QCOMPARE(std::ranges::count(after.levels, level), 1);
        QCOMPARE(Messages::additions(carry(m_there, m_here)), "");
        QCOMPARE(Messages::additions(carry(m_here, m_there)), "1 paquet et 1 niveau");
    }

    void whatIsDamagedAtHomeIsNamedAndTheRestTravels()
    {
        fillAsReleased(m_here);
        Files::write(m_here + "/decks/cassé.json", "{");
        Files::write(filesIn(m_here + "/decks/photos").firstKey(), "abîmée");
        storage::Connection(m_here + "/recre.sqlite").run("UPDATE variants SET sample = '' WHERE game = 'memory'");
        ExportSelection inventory = ExportSelection::of(m_here);
        const Cartable cartable = inventory.pack();
        QCOMPARE(inventory.notes.size(), 3);
        QCOMPARE(cartable.photos.size(), 1);
        QCOMPARE(cartable.players.resultCount, 6);
    }

    void aFailedMergeIsFinishedByTheNext()
    {
        enrol(m_here, "Zoé");
        storage::Connection(m_here + "/recre.sqlite")
            .run("CREATE TRIGGER fails BEFORE INSERT ON keepers BEGIN SELECT raise(ABORT, 'no'); END");
        const Cartable cartable = Archive::read(fixture("cartables/format-1.cartable"));
        VERIFY_REFUSED(merge(cartable, m_here), "ouvrez-le de nouveau");
        storage::Connection(m_here + "/recre.sqlite").run("DROP TRIGGER fails");
        QCOMPARE(Messages::additions(merge(cartable, m_here)), "9 résultats et 8 parties commencées");
    }

    void aBadCartableIsRefusedWithItsCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const QByteArray whole = contentsOf(fixture("cartables/format-1.cartable"));
        QTest::newRow("empty") << QByteArray() << "vide";
        QTest::newRow("text") << QByteArray("Bonjour") << "pas un cartable";
        QTest::newRow("workbook") << contentsOf(fixture("lists/revisions.ods")) << "pas un cartable";
        QTest::newRow("cut") << whole.chopped(30) << "tronqué";
        QTest::newRow("newer") << replaced("cartable.json", "1", "3") << "plus récente";
        for (const char* name : {"../x", "decks/../../x.json", "/tmp/x", "C:x", "decks\\..\\x.json"})
            QTest::newRow(name) << withEntry(name) << "hors du cartable";
        QTest::newRow("stranger") << withEntry("recre.sqlite") << "pas sa place";
        QTest::newRow("large deck") << withEntry("decks/x.json", QByteArray(9 << 20, ' ')) << "limite de 8 Mo";
        QByteArray bomb = whole;
        constexpr int highByteOfSize = 27;
        bomb[bomb.lastIndexOf("PK\x01\x02") + highByteOfSize] = 0x7F;
        QTest::newRow("bomb") << bomb << "décompressé, le cartable dépasse la limite de 256 Mo";
        QTest::newRow("photo") << withEntry("photos/" + QString(64, 'a') + ".jpg", "\xFF\xD8") << "photo est abîmée";
        QTest::newRow("level") << withEntry("levels/x.json", "{}") << "levels/x.json";
        QTest::newRow("item") << withEntry("items.jsonl", R"({"kind":"deck","ids":["x"],"removals":0})"
                                                          "\n")
                              << "ids";
        QTest::newRow("crowd") << withEntry("profiles.jsonl", QByteArray(1001, '\n')) << "1000 lignes";
        QTest::newRow("nobody") << replaced("results.jsonl", "\"profile\":0", "\"profile\":9") << "ligne 1 de";
        QTest::newRow("stars") << replaced("results.jsonl", "\"stars\":2", "\"stars\":7") << "stars";
        QTest::newRow("game") << replaced("variants.jsonl", "memory", "échecs") << "variants.jsonl";
        QTest::newRow("moves") << replaced("unfinished.jsonl", "\"cursor\":4,", "\"cursor\":3,") << "modifié";
    }

    void aBadCartableIsRefusedWithItsCause()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        VERIFY_REFUSED(Archive::decode(bytes), cause);
    }

    void aDeckOrLevelFromAGameCanBeKept()
    {
        const Setup setup = SavedGame::open(fixture("games/memory-own.recre"))->setup();
        QVERIFY(EmbeddedContent::offer(setup, m_here).value().keep().contains("maintenant dans vos paquets"));
        QCOMPARE(ExportSelection::of(m_here).decks.size(), 1);
        QVERIFY(!EmbeddedContent::offer(setup, m_here));
        for (const QString& game : gameIds())
            QVERIFY(!EmbeddedContent::offer(findGame(game)->classic(), m_here));
    }

private:
    Translations m_french;
    std::unique_ptr<QTemporaryDir> m_root;
    QString m_here;
    QString m_there;
};

RECRE_TEST(CartableTest)
#include "CartableTest.moc"
