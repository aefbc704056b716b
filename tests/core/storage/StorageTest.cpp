#include "tests/core/play/Refused.h"
#include "tests/core/storage/Samples.h"
#include "tests/support/TestMain.h"

#include <QTemporaryDir>

using namespace recre;
using namespace recre::samples;
using namespace std::chrono_literals;

class StorageTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_storage.reset();
        m_folder.emplace();
        reopen();
    }

    void cleanup() { QCOMPARE(m_storage->messages(), QStringList()); }

    void firstLaunchHasOneProfile()
    {
        QCOMPARE(m_storage->profiles().all(), (std::vector<Profile>{{fox, "Renard", "fox"}}));
        QVERIFY(QFile::exists(folder() + "/recre.sqlite"));
        reopen();
        QCOMPARE(m_storage->profiles().all().size(), 1U);
    }

    void profilesAreKeptAndTheirIdsNeverReused()
    {
        const ProfileId owl = m_storage->profiles().add("Hibou", "owl");
        m_storage->profiles().update({fox, "'); DROP TABLE profiles; --", "cat"});
        reopen();
        QCOMPARE(m_storage->profiles().all(),
                 (std::vector<Profile>{{fox, "'); DROP TABLE profiles;", "cat"}, {owl, "Hibou", "owl"}}));
        m_storage->profiles().moveToTrash(owl);
        m_storage->profiles().moveToTrash(fox);
        QCOMPARE(m_storage->profiles().all(), (std::vector<Profile>{{ProfileId{3}, "Renard", "fox"}}));
    }

    void namesAreCleaned_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("name");
        QTest::newRow("spaces") << "  Petit ours \n"
                                << "Petit ours";
        QTest::newRow("controls") << "\a Lou\tp\r\u2028"
                                  << "Loup";
        QTest::newRow("markup") << "<b>Loup</b>"
                                << "<b>Loup</b>";
        QTest::newRow("long") << QString(30, 'a') << QString(24, 'a');
        QTest::newRow("pair at the cut") << QString(23, 'a') + "🦊" << QString(23, 'a');
        QTest::newRow("pair before the cut") << QString(22, 'a') + "🦊b" << QString(22, 'a') + "🦊";
        QTest::newRow("nothing") << " \t"
                                 << "Renard";
    }

    void namesAreCleaned()
    {
        QFETCH(QString, typed);
        QFETCH(QString, name);
        m_storage->profiles().add(typed, "owl");
        m_storage->profiles().update({fox, typed, "fox"});
        QCOMPARE(m_storage->profiles().all().at(0).name, name);
        QCOMPARE(m_storage->profiles().all().at(1).name, name);
    }

    void everyGameResumes()
    {
        std::vector records{played(releasedChallenge({2026, 3, 14}), 2)->record()};
        for (const Game* game : catalogue())
            records.push_back(played(game->classic(), 3)->record());
        for (int number = 0; Record & record : records) {
            record.id = sampleId(++number);
            m_storage->keep(fox, record);
            --record.cursor;
            m_storage->keep(fox, record);
            m_storage->games().savePlayTime({fox, {}, record.id}, record.playTime = 1500ms);
        }
        reopen();
        const std::vector<UnfinishedGame> waiting = m_storage->games().list(fox);
        QCOMPARE(waiting.size(), records.size());
        for (auto kept = waiting.rbegin(); const Record& record : records) {
            QCOMPARE(m_storage->games().load(kept->version.key, fox).value().game.record, record);
            QCOMPARE(kept->moves, record.cursor);
            QCOMPARE(kept->playTime, 1500ms);
            QCOMPARE(kept++->challengeDay, record.setup.challengeDay);
        }
    }

    void aSharedGameAndItsResultsOutliveOneOfItsPlayers()
    {
        const ProfileId owl = m_storage->profiles().add("Hibou", "owl");
        SeatedGame game{sampleGame(1, "morpion")};
        game.record.setup.players = {SeatType{}, SeatType{}};
        game.participants = SeatAssignment(game.record.setup.players, {fox, owl});
        m_storage->results().add({fox}, game, {{Outcome::Lost}, {Outcome::Won}});
        m_storage->games().save({fox}, game);
        m_storage->keep(fox, sampleGame(2));
        m_storage->profiles().moveToTrash(fox);

        const SeatAssignment left(game.record.setup.players, {std::nullopt, owl});
        QCOMPARE(m_storage->games().list(owl).size(), 1U);
        QCOMPARE(m_storage->games().load(m_storage->games().list(owl).at(0).version.key, owl).value().game.participants,
                 left);
        const Result result = m_storage->results().history(owl, "morpion", keyOf(game.record.setup), 1).at(0);
        QCOMPARE(m_storage->results().replay(result.id).value().participants, left);
        m_storage->profiles().erase(fox);
        QCOMPARE(m_storage->results().replay(result.id).value().participants, left);
        storage::Connection sql(folder() + "/recre.sqlite");
        QCOMPARE(sql.number("SELECT count(*) FROM sittings"), 1);
        QCOMPARE(sql.number("SELECT count(*) FROM series"), 0);
    }

    void aProfileInTheTrashShowsNowhereAndComesBackWhole()
    {
        const ProfileId owl = m_storage->profiles().add("Hibou", "owl");
        const Setup daily = releasedChallenge({2026, 3, 16});
        SeatedGame duel{sampleGame(1, "morpion")};
        duel.record.setup.players = {SeatType{}, SeatType{}};
        duel.participants = SeatAssignment(duel.record.setup.players, {fox, owl});
        m_storage->results().add({fox}, duel, {{Outcome::Lost}, {Outcome::Won}});
        m_storage->finish(owl, sampleGame(2), victory);
        m_storage->finish(owl, {.setup = daily, .id = sampleId(3)}, victory);
        m_storage->keep(owl, sampleGame(4, "snake"));
        m_storage->choices().save(owl, {duel.record.setup, duel.participants});
        const QByteArray csv = m_storage->results().csv();

        m_storage->profiles().moveToTrash(owl, {2026, 3, 17});
        QCOMPARE(m_storage->profiles().all().size(), 1U);
        QVERIFY(!m_storage->results().csv().contains("Hibou"));
        QVERIFY(m_storage->results().duels(fox).empty());
        QCOMPARE_EQ(m_storage->gamesPlayed(), 0);
        QVERIFY(m_storage->standings().playedVariants("proximity").empty());
        QVERIFY(!m_storage->standings().find(std::nullopt, daily).best);
        QVERIFY(m_storage->standings().byProfile(daily).empty());
        QVERIFY(m_storage->standings().byProfile(sampleGame(2).setup).empty());

        // Erasing somebody else sweeps what nobody uses.
        const ProfileId wolf = m_storage->profiles().add("Loup", "wolf");
        m_storage->profiles().moveToTrash(wolf);
        m_storage->profiles().erase(wolf);
        VERIFY_REFUSED(m_storage->profiles().restore(wolf), "plus dans la corbeille");
        reopen();
        QCOMPARE(m_storage->profiles().trashed().at(0).day, QDate(2026, 3, 17));
        QCOMPARE(m_storage->profiles().restore(owl), "Hibou");
        // As a window that still lists it in the trash would.
        m_storage->profiles().erase(owl);
        QCOMPARE(m_storage->results().csv(), csv);
        QCOMPARE(m_storage->inProgress(owl, "snake"), sampleGame(4, "snake"));
        QCOMPARE(m_storage->choices().last(owl, "morpion").value().participants, duel.participants);
        QCOMPARE(m_storage->series().find({duel.record.setup, duel.participants}).winsOf(duel.participants[1]), 1);
        QCOMPARE(m_storage->results().duels(fox), (std::vector<Duel>{{owl, 0, 1, 0}}));
        QVERIFY(m_storage->profiles().trashed().empty());
    }

    void aProfileWhoseNameWasTakenComesBackNumbered()
    {
        const ProfileId first = m_storage->profiles().add(QString(Profile::maxNameLength, 'a'), "owl");
        m_storage->profiles().moveToTrash(first);
        m_storage->profiles().add(QString(Profile::maxNameLength, 'A'), "cat");
        QCOMPARE(m_storage->profiles().restore(first), QString(Profile::maxNameLength - 2, 'a') + " 2");
    }

    void aLevelIsStoredOnceAndGoesWithItsLastUse()
    {
        Record record = sampleGame(0, "snake");
        for (int number = 1; number <= 10; ++number) {
            record.id = sampleId(number);
            record.setup.options["gentle"] = number % 2 == 0;
            m_storage->finish(fox, record, victory);
        }
        m_storage->keep(fox, record);
        m_storage->choices().save(fox, {record.setup, SeatAssignment(record.setup.players, {fox})});
        QCOMPARE(m_storage->results().replay(ResultId{10}).value().record, record);
        m_storage.reset();
        QCOMPARE(contentsOf(folder() + "/recre.sqlite").count("\"dimensions\""), 1);

        reopen();
        m_storage->profiles().moveToTrash(fox);
        m_storage->profiles().erase(fox);
        QCOMPARE(storage::Connection(folder() + "/recre.sqlite").number("SELECT count(*) FROM materials"), 0);
    }

    void aChallengeHasARecordForEachDay()
    {
        const Setup monday = releasedChallenge({2026, 3, 16});
        const Setup tuesday = releasedChallenge({2026, 3, 17});
        for (const auto& [setup, score] : {std::pair{monday, 4}, {tuesday, 12}, {tuesday, 9}})
            m_storage->finish(fox, {.setup = setup, .id = sampleId(score)}, {Outcome::Won, score});
        QCOMPARE(m_storage->standings().find(std::nullopt, monday).best.value().performance.score, 4);
        QCOMPARE(m_storage->standings().find(fox, tuesday).best.value().performance.score, 9);
        QVERIFY(!m_storage->standings().find(fox, releasedChallenge({2026, 3, 18})).best);
    }

    void anErasureIsRefusedRatherThanWaitedFor()
    {
        m_storage->profiles().moveToTrash(fox);
        const OtherProgram other(folder());
        VERIFY_REFUSED(m_storage->profiles().erase(fox), "bloque");
        QCOMPARE(m_storage->profiles().trashed().size(), 1U);
    }

    void twoProfilesCanEndTheSameFileAlike()
    {
        const ProfileId owl = m_storage->profiles().add("Hibou", "owl");
        m_storage->finish(fox, sampleGame(1), victory);
        m_storage->finish(owl, sampleGame(1), victory);
        QCOMPARE(m_storage->standings().tally(owl, "proximity"), (Tally{1, 1}));
    }

    void lastChoiceIsRemembered()
    {
        Setup setup = findGame("pong")->classic();
        QVERIFY(!m_storage->choices().last(fox, "pong"));
        m_storage->choices().save(fox, {setup});
        setup.players = {SeatType{}, SeatType{BotLevel::Expert}};
        m_storage->choices().save(fox, {setup});
        QCOMPARE(m_storage->choices().last(fox, "pong").value().setup, setup);
    }

    void finishingEndsThatGameOnly()
    {
        m_storage->keep(fox, sampleGame(1));
        m_storage->finish(fox, sampleGame(2), victory);
        QCOMPARE(m_storage->inProgress(fox, "proximity"), sampleGame(1));
        m_storage->finish(fox, sampleGame(1), victory);
        QVERIFY(m_storage->games().list(fox).empty());
    }

    void anEndingCountsOnce()
    {
        Record record = played(findGame("proximity")->classic(), 3)->record();
        record.cursor = 2;
        m_storage->finish(fox, record, victory);
        record.playTime += 1s;
        record.moves.pop_back();
        m_storage->finish(fox, record, victory);
        QCOMPARE(m_storage->gamesPlayed(), 1);

        --record.cursor;
        m_storage->finish(fox, record, victory);
        ++record.setup.seed;
        m_storage->finish(fox, record, victory);
        record.id = sampleId(1);
        m_storage->finish(fox, record, victory);
        QCOMPARE(m_storage->gamesPlayed(), 4);
    }

    void bestIsUnassistedThenQuickerThenEarlier()
    {
        const ProfileId owl = m_storage->profiles().add("Hibou", "owl");
        Record assisted = sampleGame(1);
        assisted.assisted = true;
        m_storage->finish(fox, assisted, {.outcome = Outcome::Won, .score = 3, .stars = 3});
        m_storage->finish(fox, sampleGame(2), {});
        QVERIFY(!m_storage->standings().find(fox, sampleGame(0).setup).best);

        Record tie = sampleGame(6);
        tie.playTime = 5s;
        m_storage->finish(owl, sampleGame(7), victory);
        m_storage->finish(owl, sampleGame(5), victory);
        m_storage->finish(owl, tie, victory);
        m_storage->finish(owl, sampleGame(3), {.outcome = Outcome::Won, .score = 11});
        tie.id = sampleId(8);
        m_storage->finish(fox, tie, victory);

        const Standing family = m_storage->standings().find(std::nullopt, sampleGame(0).setup);
        QCOMPARE(family.tally, (Tally{7, 6}));
        QCOMPARE(family.stars, 3);
        QCOMPARE(family.best.value().profile, owl);
        QCOMPARE(family.best->performance, victory);
        QCOMPARE(m_storage->results().replay(family.best->id).value().record, sampleGame(5));
        QCOMPARE(m_storage->standings().byVariant(owl, "proximity").at(classicKey()).stars, 2);
        QCOMPARE(m_storage->standings().tally(fox, "proximity"), (Tally{3, 2}));

        m_storage->profiles().moveToTrash(owl);
        QVERIFY(!m_storage->results().replay(family.best->id));
        const Standing left = m_storage->standings().find(std::nullopt, sampleGame(0).setup);
        QCOMPARE(left.tally, (Tally{3, 2}));
        QCOMPARE(m_storage->results().replay(left.best.value().id).value().record, tie);
    }

    void highestScoreWinsWhereTheGameSaysSo()
    {
        for (const int score : {4, 9, 6})
            m_storage->finish(fox, sampleGame(score, "pong"), {.outcome = Outcome::Won, .score = score});
        QCOMPARE(m_storage->standings().find(fox, sampleGame(0, "pong").setup).best.value().performance.score, 9);
        QCOMPARE(m_storage->standings().find(fox, sampleGame(0, "memory").setup).tally, Tally{});
    }

    void variantsAndHistoryAreOrdered()
    {
        const Setup daily = releasedChallenge({2026, 3, 14});
        m_storage->finish(fox, sampleGame(9), victory);
        for (int number = 1; number <= 3; ++number)
            m_storage->finish(fox, {.setup = daily, .id = sampleId(number)},
                              {.outcome = Outcome::Won, .score = number});

        const auto variants = m_storage->standings().playedVariants("proximity");
        QCOMPARE(variants.size(), 2U);
        QCOMPARE(variants[0].sample, daily);
        QCOMPARE(variants[0].family.tally, (Tally{3, 3}));
        QCOMPARE(variants[1].key, classicKey());
        const auto history = m_storage->results().history(fox, "proximity", keyOf(daily), 2);
        QCOMPARE(history.size(), 2U);
        QCOMPARE(history[0].performance.score, 2);
        QCOMPARE(history[1].performance.score, 3);

        m_storage->profiles().moveToTrash(fox);
        QVERIFY(m_storage->standings().playedVariants("proximity").empty());
    }

    void streakCountsConsecutiveDays()
    {
        const QDate first(2025, 12, 28);
        int number = 0;
        for (const int day : {0, 2, 3, 3, 4})
            m_storage->finish(fox, {.setup = releasedChallenge(first.addDays(day)), .id = sampleId(++number)}, victory);
        m_storage->finish(fox, {.setup = releasedChallenge(first.addDays(1))}, {.outcome = Outcome::Lost});
        const auto streakOn = [&](int day) {
            const Streak streak = m_storage->results().streak(fox, first.addDays(day));
            return std::pair(streak.days, streak.includesToday);
        };
        QCOMPARE(streakOn(3), std::pair(2, true));
        QCOMPARE(streakOn(4), std::pair(3, true));
        QCOMPARE(streakOn(5), std::pair(3, false));
        QCOMPARE(streakOn(6), std::pair(0, false));
    }

    void writesForAProfileDeletedInThisWindowAreDropped()
    {
        m_storage->profiles().all();
        m_storage->profiles().moveToTrash(fox);
        m_storage->finish(fox, sampleGame(3), victory);
        m_storage->choices().save(fox, {sampleGame(3).setup});
        m_storage->profiles().update({fox, "Loup", "wolf"});
        QCOMPARE(m_storage->profiles().all(), (std::vector<Profile>{{ProfileId{2}, "Renard", "fox"}}));
        QCOMPARE(m_storage->gamesPlayed(), 0);
    }

private:
    /// Not there yet, and with characters that mean something in a URI.
    QString folder() const { return m_folder->filePath("données/50%25 #1"); }
    void reopen() { m_storage.emplace(folder()); }

    std::optional<QTemporaryDir> m_folder;
    std::optional<WatchedStorage> m_storage;
};

RECRE_TEST(StorageTest)
#include "StorageTest.moc"
