// RECRE_WRITE_FIXTURE=NAME leaves this test's cartable in tests/fixtures/cartables/.
#include "core/cartable/Archive.h"
#include "core/cartable/ExportSelection.h"
#include "core/cartable/Merger.h"
#include "core/database/Schema.h"
#include "core/games/memory/Memory.h"
#include "core/games/quiz/Quiz.h"
#include "core/games/snake/ShippedLevels.h"
#include "core/games/snake/editing/DraftFile.h"
#include "core/play/Files.h"
#include "tests/core/play/Refused.h"
#include "tests/core/sessions/HeadlessApp.h"
#include "tests/support/TestMain.h"

using namespace recre;
using namespace recre::cartable;
using namespace recre::samples;
using namespace recre::storage;

namespace {

/// The rows of a table, with names and hashes in place of this database's own ids. A column that is not named here is
/// compared as it is, so a new table or column fails the test until a cartable carries it.
QStringList rowsOf(Connection& sql, const QString& table)
{
    const QString person = "(SELECT name FROM profiles WHERE id = t.%1)";
    const QString game = "(SELECT sitting FROM %1 WHERE %2)";
    const QMap<QString, QString> translated{
        {"profile", person.arg("profile")},
        {"host", person.arg("host")},
        {"material", "(SELECT hash FROM materials WHERE id = t.material)"},
        {"replay", game.arg("replays", "id = t.replay")},
        {"keepers.key", game.arg("sittings", "key = t.key")},
        {"results.variant", "(SELECT key FROM variants WHERE id = t.variant)"},
        {"standings.variant", "(SELECT key FROM variants WHERE id = t.variant)"},
        {"best", "(SELECT hex(identity) FROM results WHERE id = t.best)"},
        {"touched", "(SELECT count(*) FROM sittings WHERE touched < t.touched)"},
        {"profiles.colour", QString("coalesce(colour, (id - 1) % ") + QString::number(Profile::colourCount) + ')'},
        {"items.place", "NULL"},
        {"items.state", "json_extract(CAST(state AS TEXT), '$.shared')"},
        {"tournaments.id", "id || ' ' || (SELECT count(*) FROM tournaments WHERE rowid < t.rowid)"},
        {"roster", "'roster:' || roster"},
        {"company", "'company:' || company"},
        {"sitter", "'roster:' || sitter"},
        {"id", "NULL"},
        {"sittings.key", "NULL"},
        {"sittings.revision", "NULL"}};
    QStringList columns;
    for (const QString& column : columnsOf(sql, table))
        columns << translated.value(table + '.' + column, translated.value(column, column));

    const auto withNames = [&sql](const QString& participants) {
        QStringList words = participants.split(' ');
        for (QString& word : words) {
            if (Rows rows = sql.run("SELECT name FROM profiles WHERE id = ?", {word}); rows.next())
                word = rows.text();
        }
        return words;
    };
    static const QRegularExpression profileIds("(roster:|company:|roster.:.)([\\w ]*)");
    QStringList lines;
    for (Rows rows = sql.run(QString("SELECT %2 FROM %1 AS t").arg(table).replace("%2", columns.join(", ")));
         rows.next();) {
        QStringList cells;
        for (const QString& column : columns) {
            QString cell = column == "identity" ? rows.bytes().toHex() : rows.text();
            if (const auto match = profileIds.match(cell); match.hasMatch()) {
                QStringList names = withNames(match.captured(2));
                if (match.captured(1) == "company:")
                    names.sort();
                cell.replace(match.capturedStart(2), match.capturedLength(2), names.join(' '));
            }
            cells << cell;
        }
        lines << cells.join('|');
    }
    lines.sort();
    return lines;
}

SessionPointer nextGameOfTournament(HeadlessApp& headless, ProfileId profile)
{
    return headless.sessions.begin(
        headless.sessions.tournamentGame(profile, headless.storage.tournaments().underWay().value()));
}

/// Leaves something in every table.
void playEverything(const QString& folder)
{
    HeadlessApp headless(folder);
    ProfileRepository& profiles = headless.storage.profiles();
    // So that no profile has the id that it will get elsewhere.
    for (int gone = 0; gone < 7; ++gone) {
        const ProfileId id = profiles.add("Parti", "cat");
        profiles.moveToTrash(id);
        profiles.erase(id);
    }
    const ProfileId lea = profiles.add("Léa", "owl");
    const ProfileId tom = profiles.add("Tom", "rabbit", Audience::SmallChild);
    profiles.moveToTrash(fox);
    profiles.erase(fox);

    const Deck deck{Deck::Kind::Pairs, "Anglais", {{"chat", "cat"}, {"chien", "dog"}, {"loup", "wolf"}}};
    const Setup own = memory::game().setupFor({{3, 2}, deck}, {SeatType{}});
    playOn(*headless.choose(lea, own));
    playOn(*headless.choose(lea, quiz::game().setupFor({deck}, {SeatType{}})));
    playOn(*headless.challenge(tom), Record::maxMoves, BotLevel::Expert);
    for (const char* players : {"person person", "person person easy"}) {
        const Setup shared = variantOf("memory", players, "{'size': [4, 3]}");
        const Seating seating{shared, SeatAssignment(shared.players, {tom, lea})};
        for (const int moves : {Record::maxMoves, Record::maxMoves, 3})
            playOn(*headless.sessions.begin(headless.sessions.choose(lea, seating)), moves);
    }
    const SessionPointer givenUp = headless.choose(tom, variantOf("proximity"));
    playOn(*givenUp, 2);
    headless.sessions.restart(*givenUp);

    const SeatAssignment entrants({SeatType{}, SeatType{}, SeatType{}}, {tom, lea});
    headless.sessions.keep(
        Tournament({.participants = entrants, .games = {findGame("morpion")}, .day = headless.today}, 1));
    while (headless.storage.tournaments().underWay())
        playOn(*nextGameOfTournament(headless, lea));
    headless.sessions.keep(
        Tournament({.participants = entrants, .games = {findGame("memory")}, .day = headless.today}, 2));
    playOn(*nextGameOfTournament(headless, lea));
    playOn(*nextGameOfTournament(headless, lea), 3);
}

MergeReport backUp(const QString& from, const QString& to)
{
    return merge(ExportSelection::of(from).pack(), to);
}

} // namespace

class BackupTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_root = std::make_unique<QTemporaryDir>();
        m_here = m_root->filePath("ici");
        m_there = m_root->filePath("là-bas");
        playEverything(m_here);
    }

    void everyTableComesBack()
    {
        const Cartable cartable = ExportSelection::of(m_here).pack();
        if (const QString name = qEnvironmentVariable("RECRE_WRITE_FIXTURE"); !name.isEmpty())
            Files::write(RECRE_SOURCE_DIR "/tests/fixtures/cartables/" + name + ".cartable", cartable.file);
        // The second time adds nothing.
        for (int time = 0; time < 2; ++time) {
            merge(cartable, m_there);
            Connection here(m_here + "/recre.sqlite");
            Connection there(m_there + "/recre.sqlite");
            // SQLite's own counters, the state of the shared folder and what was erased stay behind.
            for (const QString& table :
                 tablesOf(here).filter(QRegularExpression("^(?!sqlite_|shared_files|erased_contents)"))) {
                QVERIFY2(!rowsOf(here, table).isEmpty(), qPrintable("playEverything() leaves nothing in " + table));
                QCOMPARE(QStringList{table} + rowsOf(there, table), QStringList{table} + rowsOf(here, table));
            }
        }
    }

    void formatTwoOpensWhole()
    {
        const MergeReport report =
            merge(Archive::read(RECRE_SOURCE_DIR "/tests/fixtures/cartables/format-2.cartable"), m_there);
        QCOMPARE(report.newTournaments, 2);
        HeadlessApp headless(m_there);
        const ProfileId lea = headless.storage.profiles().all().front().id;
        QCOMPARE(headless.storage.tournaments().tally(lea).played, 1);
        QCOMPARE(nextGameOfTournament(headless, lea)->model().cursor(), 3);
        headless.here = {lea, headless.storage.profiles().all().at(1).id};
        QCOMPARE(headless.resume(lea, "memory")->model().cursor(), 3);
        QCOMPARE(headless.resume(lea, "memory")->series().hasBegun(), true);
        const Setup seen = headless.storage.results().replay(ResultId{1}).value().record.setup;
        QVERIFY(headless.deal(lea, seen)->isDealKnown());
    }

    void whatWentFurtherElsewhereIsTakenFurther()
    {
        backUp(m_here, m_there);
        {
            HeadlessApp headless(m_there);
            const ProfileId lea = headless.storage.profiles().all().front().id;
            headless.here = {lea, headless.storage.profiles().all().at(1).id};
            playOn(*headless.resume(lea, "memory"), 2);
            playOn(*nextGameOfTournament(headless, lea));
        }
        const Cartable further = ExportSelection::of(m_there).pack();
        const MergeReport foreseen = preview(further, m_here, DataFolder(m_here).reader());
        for (const MergeReport& report : {foreseen, merge(further, m_here)}) {
            QCOMPARE(report.newUnfinished, 1);
            QCOMPARE(report.newTournaments, 1);
            QCOMPARE_GT(report.newResults, 0);
        }
        HeadlessApp headless(m_here);
        const ProfileId lea = headless.storage.profiles().all().front().id;
        headless.here = {lea, headless.storage.profiles().all().at(1).id};
        QCOMPARE(headless.resume(lea, "memory")->model().cursor(), 5);
        QCOMPARE(headless.storage.tournaments().underWay().value().revision(), 2);
        QCOMPARE(Connection(m_here + "/recre.sqlite").number("SELECT count(*) FROM sittings WHERE bout"), 0);
    }

    void bothVersionsOfAGameTravel()
    {
        Record first = played(findGame("pong")->classic(), 50)->record();
        first.id = sampleId(1);
        Record second = first;
        second.moves.back().setInput(0, static_cast<Input>(first.moves.back().input(0) == Input{} ? 1 : 0));
        const ProfileId lea = Storage(m_here).profiles().all().front().id;
        for (const Record& version : {first, second})
            Storage(m_here).games().save({lea}, seated(lea, version));
        const Cartable cartable = ExportSelection::of(m_here).pack();
        QCOMPARE(merge(cartable, m_there).newUnfinished, std::ssize(cartable.players.unfinished));
        QCOMPARE(merge(cartable, m_there).newUnfinished, 0);
    }

    void anImportStoppedBeforeTheChoicesAddsThemLater()
    {
        backUp(m_here, m_there);
        Connection there(m_there + "/recre.sqlite");
        const QStringList choices = rowsOf(there, "choices");
        there.run("DELETE FROM choices");
        backUp(m_here, m_there);
        QCOMPARE(rowsOf(there, "choices"), choices);
    }

    void aPreviewThatIsReadTwiceCountsOnce()
    {
        const DatabaseReader twice = [once = DataFolder(m_there).reader()](const Task& task) {
            once(task);
            once(task);
        };
        QCOMPARE(preview(ExportSelection::of(m_here).pack(), m_there, twice).people.size(), 2U);
    }

    void aTournamentFromElsewhereWaitsBehindOnesOwn()
    {
        HeadlessApp headless(m_there);
        const Tournament own(
            {.participants = SeatAssignment({SeatType{}, SeatType{}}, {fox}), .games = {findGame("memory")}}, 1);
        headless.sessions.keep(own);
        playOn(*nextGameOfTournament(headless, fox), 4);
        headless.storage.flush();
        backUp(m_here, m_there);
        QCOMPARE(headless.storage.tournaments().underWay().value().id(), own.id());
        QCOMPARE(nextGameOfTournament(headless, fox)->model().cursor(), 4);
    }

    void aPlayerLeftBehindTakesTheirSeatBack()
    {
        ExportSelection choice = ExportSelection::of(m_here);
        choice.profiles.pop_back();
        merge(choice.pack(), m_there);
        QVERIFY(Storage(m_there).tournaments().ended(0).value().participants()[0].isGuest());
        backUp(m_here, m_there);
        Storage storage(m_there);
        QCOMPARE(storage.tournaments().ended(0).value().participants()[0].profile, storage.profiles().all().back().id);
    }

    void waitingWritesAreInTheCartable()
    {
        WatchedStorage storage(m_here);
        const int before = ExportSelection::of(m_here, storage.reader()).pack().players.resultCount;
        std::optional<OtherProgram> other(m_here);
        storage.finish(storage.profiles().add("Loup", "wolf"), sampleGame(1), victory);
        const Cartable cartable = ExportSelection::of(m_here, storage.reader()).pack();
        QCOMPARE(cartable.players.resultCount, before + 1);

        // Once they are stored, it holds nobody and nothing new.
        other.reset();
        QVERIFY(storage.flush());
        const MergeReport report = merge(cartable, m_here);
        QCOMPARE(report.people.back().status, ImportedItem::Status::Known);
        QCOMPARE(report.newResults, 0);
    }

    void theEditorsDraftBecomesALevel()
    {
        snake::DraftFile::empty(snake::LevelLibrary(m_here))
            .keep({snake::EditableLevel(snake::shippedLevels().front().level), {}, true});
        backUp(m_here, m_there);
        QVERIFY(snake::LevelLibrary(m_there).list().levels.at(0).level.name.endsWith("(brouillon)"));
    }

    void aLargeImportThatIsStoppedCanBeFinished()
    {
        constexpr int count = 4500;
        const QString large = m_root->filePath("grand");
        {
            WatchedStorage storage(large);
            for (int number = 1; number <= count; ++number)
                storage.finish(fox, sampleGame(number), victory);
        }
        const Cartable cartable = ExportSelection::of(large).pack();
        const Progress stopping([](double done) {
            if (done > 0.95)
                throw UserError("stop");
        });
        VERIFY_REFUSED(merge(cartable, m_there, {}, stopping), "ouvrez-le de nouveau");
        const int partial = WatchedStorage(m_there).gamesPlayed();
        QCOMPARE_GT(partial, 0);
        QCOMPARE(merge(cartable, m_there).newResults, count - partial);
        QCOMPARE(csvOf(m_there), csvOf(large));
    }

    void aTournamentThatCannotBePlayedIsRefused()
    {
        QJsonObject json = Storage(m_here).tournaments().underWay().value().toJson();
        json["entrants"] =
            QJsonArray{QJsonObject{{"player", "person"}, {"left", true}},
                       QJsonObject{{"player", "person"}, {"left", true}}, QJsonObject{{"player", "person"}}};
        VERIFY_REFUSED(Tournament::fromJson(json), "rounds");
    }

private:
    std::unique_ptr<QTemporaryDir> m_root;
    QString m_here;
    QString m_there;
};

RECRE_TEST(BackupTest)
#include "BackupTest.moc"
