#include "app/kit/language/Language.h"
#include "core/games/snake/ShippedLevels.h"
#include "tests/core/sessions/HeadlessApp.h"
#include "tests/core/sharing/SchoolComputer.h"
#include "tests/support/TestMain.h"

using namespace recre;
using namespace recre::cartable;
using namespace recre::samples;

class RevisionsTest : public QObject, private School {
    Q_OBJECT

private slots:
    void init()
    {
        startAfresh();
        m_a.enrol("Léa MARTIN\nTom ROY");
        m_a.library().save(englishDeck());
        m_old = m_a.pack();
        m_b.import(m_old);
    }

    void aCorrectionAndARenamingTravelWithTheResults()
    {
        m_b.winOn(m_b.deck().deck, "Léa", 1);
        m_a.editDeck([](Deck& deck) { deck.pairs[0].right = "cat"; });
        m_b.editDeck([](Deck& deck) { deck.ownName = "English"; });
        const Cartable corrected = m_a.pack();
        const MergeReport foreseen = preview(corrected, m_b.folder, storage::DataFolder(m_b.folder).reader());
        QCOMPARE(m_b.decks(), {"English: kat dog"});
        QCOMPARE(Messages::outcome(foreseen), "Récré a mis à jour 1 paquet.");
        QCOMPARE(Messages::outcome(m_b.import(corrected)), Messages::outcome(foreseen));
        m_a.winOn(m_a.deck().deck, "Léa", 2);
        m_a.import(m_b.pack());
        m_a.import(m_old);
        QCOMPARE(m_a.decks(), {"English: cat dog"});
        QCOMPARE(m_b.decks(), m_a.decks());
        QCOMPARE(m_a.trash(), QStringList());
        const auto variants = Storage(m_a.folder).standings().playedVariants("memory");
        QCOMPARE(variants.size(), 1U);
        QCOMPARE(variants[0].family.tally.played, 2);
        QCOMPARE(csvOf(m_a.folder).count("English, 2"), 2);
    }

    void aFileCorrectedInATextEditorKeepsItsIdentity()
    {
        Deck rewritten = englishDeck();
        rewritten.ownName = "English";
        rewritten.pairs[0].right = "cat";
        Files::write(m_a.library().fileStore().pathOf(m_a.deck().fileVersion.id), DeckLibrary::encode(rewritten));
        m_b.import(m_a.pack());
        QCOMPARE(m_b.decks(), {"English: cat dog"});
        QCOMPARE(m_a.deck().deck.recordKey(), "Anglais");
    }

    void ofTwoCorrectionsAllKeepOneAndTheOtherIsInTheTrash()
    {
        m_a.editDeck([](Deck& deck) { deck.pairs[0].right = "cat"; });
        m_b.editDeck([](Deck& deck) { deck.pairs[1].right = "hound"; });
        m_a.winOn(m_a.deck().deck, "Léa", 1);
        m_b.winOn(m_b.deck().deck, "Tom", 2);
        const std::array both{m_a.pack(), m_b.pack()};
        for (const SchoolComputer& computer : {m_a, m_b}) {
            QStringList warnings;
            for (const int which : {0, 1, 0, 1})
                warnings << Messages::warnings(computer.import(both.at(which)));
            QCOMPARE(warnings.size(), 1);
            QCOMPARE(computer.trash(), {"Anglais (autre version)"});
        }
        QCOMPARE(m_a.decks(), m_b.decks());
        m_b.restore("Anglais (autre version)");
        QVERIFY(m_b.decks().join(' ').contains("cat dog"));
        QVERIFY(m_b.decks().join(' ').contains("kat hound"));
        // The results that were played on the losing version are still the deck's.
        m_a.emptyTrash();
        QCOMPARE(csvOf(m_a.folder).count("Anglais, 2"), 2);
    }

    void anotherDeckOfTheSameNameKeepsItsOwnResults()
    {
        const Deck other{.kind = Deck::Kind::Pairs,
                         .ownName = "Anglais",
                         .pairs = {{"un", "one"}, {"deux", "two"}},
                         .key = Deck::newKey()};
        m_c.library().save(other);
        m_c.enrol("Léa MARTIN\nTom ROY");
        m_c.winOn(other, "Tom", 1);
        m_a.winOn(m_a.deck().deck, "Tom", 2);
        m_a.import(m_c.pack());
        m_c.import(m_a.pack());
        QCOMPARE(m_a.decks(), QStringList({"Anglais: kat dog", "Anglais 2: one two"}));
        QCOMPARE(m_c.decks(), m_a.decks());
        QCOMPARE(m_c.results(), m_a.results());
        QCOMPARE(csvOf(m_a.folder).count("Anglais 2, 2"), 1);
    }

    void aLevelIsReplacedByItsCorrection()
    {
        const snake::LevelLibrary levels(m_a.folder);
        snake::Level level = snake::shippedLevels().front().level;
        const FileVersion saved = levels.save(level);
        const Cartable first = m_a.pack();
        level.name = "Le pré";
        ++level.delay;
        levels.save(level, saved);
        for (const Cartable& contents : {first, m_a.pack(), first})
            m_b.import(contents);
        QCOMPARE(ExportSelection::of(m_b.folder).levels, std::vector{level});
    }

    void whatIsDeletedHereComesBackOnlyWhenAsked()
    {
        m_b.win("Léa", 1);
        const Cartable backup = m_b.pack();
        m_b.deleteHere("Léa");
        m_b.library().remove(m_b.deck().fileVersion);
        m_a.import(m_b.pack());
        QCOMPARE(m_a.names(), QStringList({"Léa", "Tom"}));
        for (int time = 0; time < 2; ++time) {
            QCOMPARE(Messages::itemsWith(ImportedItem::Status::LeftOut, m_b.import(backup)), "1 paquet et 1 profil");
            QCOMPARE(m_b.names(), {"Tom"});
            QCOMPARE(m_b.decks(), QStringList());
            m_b.emptyTrash();
        }
        for (const char* word : {"Léa", "MARTIN", "Anglais", "chien"})
            QVERIFY2(!isWrittenIn(m_b.folder, word), word);
        QCOMPARE(Messages::additions(m_b.import(backup, true)), "1 paquet, 1 profil et 1 résultat");
        QCOMPARE(m_b.classes().at(0).pupils.size(), 2U);
    }

    void aRemovalTravelsAsAnIdAloneAndCanBeUndone()
    {
        m_a.removeEverywhere(ItemKind::Profile, placeOf(m_a.profile("Léa").id));
        const Cartable removal = m_a.pack();
        QDir().mkpath(m_root->filePath("sent"));
        Files::write(m_root->filePath("sent/removal.cartable"), removal.file);
        QVERIFY(!isWrittenIn(m_root->filePath("sent"), "Léa"));
        // An edit made meanwhile does not save her.
        m_b.rename("Léa", "Lili");
        QVERIFY(Messages::warnings(m_b.import(removal)).value(0).contains("Lili"));
        m_c.import(removal);
        m_c.import(m_old);
        QCOMPARE(m_b.names(), {"Tom"});
        QCOMPARE(m_c.names(), {"Tom"});

        m_b.restore("Lili");
        for (const SchoolComputer& computer : {m_a, m_c}) {
            computer.import(m_b.pack());
            computer.import(removal);
            QCOMPARE(computer.names(), QStringList({"Lili", "Tom"}));
        }
    }

    void aGameFollowsItsLatestStateEvenAfterAnUndo()
    {
        const auto continueOn = [](const SchoolComputer& computer, const std::function<void(GameSession&)>& play) {
            const ProfileId lea = computer.profile("Léa").id;
            HeadlessApp headless(computer.folder);
            const SessionPointer resumed = headless.resume(lea, "proximity");
            play(resumed ? *resumed : *headless.choose(lea, variantOf("proximity")));
        };
        const auto movesOn = [](const SchoolComputer& computer) {
            QList<int> moves;
            for (const UnfinishedGame& game : Storage(computer.folder).games().list(computer.profile("Léa").id))
                moves << game.moves;
            std::ranges::sort(moves);
            return moves;
        };
        continueOn(m_a, [](GameSession& session) { playOn(session, 5); });
        const Cartable atFive = m_a.pack();
        m_b.import(atFive);
        continueOn(m_b, [](GameSession& session) { session.model().undo(); });
        m_b.import(atFive);
        m_a.import(m_b.pack());
        QCOMPARE(movesOn(m_a), {4});
        QCOMPARE(movesOn(m_b), {4});

        // Played on in two places, it is two games, and finishing one leaves the other.
        continueOn(m_a, [](GameSession& session) {
            session.model().play(Move({0, 0}));
            session.model().play(Move({0, 0}));
        });
        continueOn(m_b, [](GameSession& session) {
            session.model().play(Move({9, 9}));
            playOn(session, Record::maxMoves, BotLevel::Expert);
        });
        m_b.import(m_a.pack());
        m_b.import(atFive);
        m_a.import(m_b.pack());
        QCOMPARE(movesOn(m_a), {6});
        QCOMPARE(movesOn(m_b), {6});
    }

    void computersKeepTheSameVersionOfATournament()
    {
        const Tournament begun(
            {.participants = SeatAssignment({SeatType{}, SeatType{}}), .games = {findGame("morpion")}}, 1);
        for (int winner = 0; const SchoolComputer& computer : {m_a, m_b}) {
            Tournament tournament = begun;
            tournament.settle({winner, 1 - winner});
            Storage(computer.folder).tournaments().save(tournament);
            ++winner;
        }
        const Cartable fromA = m_a.pack();
        m_a.import(m_b.pack());
        m_b.import(fromA);
        QCOMPARE(Storage(m_a.folder).tournaments().underWay().value().toJson(),
                 Storage(m_b.folder).tournaments().underWay().value().toJson());
    }

    void theFirstProfileOfACopiedDiskIsSeveralPeople()
    {
        WatchedStorage(m_c.folder).finish(fox, sampleGame(1), victory);
        ItemIndex::update(m_c.folder);
        const SchoolComputer copy = m_c.copyTo(m_root->filePath("copy"));
        m_c.rename("Renard", "Zoé");
        copy.rename("Renard", "Ali");
        m_c.import(copy.pack());
        QCOMPARE(m_c.names(), QStringList({"Ali", "Zoé"}));
    }

    void soIsOneThatWasNamedBeforeTheUpgrade()
    {
        Storage(m_c.folder).profiles().add("Maman", "owl");
        const SchoolComputer copy = m_c.copyTo(m_root->filePath("copy"));
        storage::Connection(m_c.folder + "/recre.sqlite").run("UPDATE profiles SET name = 'Zoé' WHERE id = 1");
        storage::Connection(copy.folder + "/recre.sqlite").run("UPDATE profiles SET name = 'Ali' WHERE id = 1");
        const Cartable early = m_c.pack();
        m_c.import(copy.pack());
        copy.import(m_c.pack());
        for (const SchoolComputer& computer : {m_c, copy}) {
            computer.import(early);
            computer.import(copy.pack());
            QCOMPARE(computer.names(), QStringList({"Ali", "Maman", "Zoé"}));
        }
    }

    void twoCopiesOfOneLevelAreTwoLevels()
    {
        for (const SchoolComputer& computer : {m_a, m_b})
            snake::LevelLibrary(computer.folder).save(snake::shippedLevels().front().level);
        m_b.import(m_a.pack());
        QCOMPARE(ExportSelection::of(m_b.folder).levels.size(), 2U);
    }

    void aFileKeepsItsHistoryUnderAnotherName()
    {
        m_a.editDeck([](Deck& deck) { deck.pairs[0].right = "cat"; });
        m_b.import(m_a.pack());
        const FileStore files = m_a.library().fileStore();
        QVERIFY(QFile::rename(files.pathOf(m_a.deck().fileVersion.id), files.pathOf("anglais.json")));
        m_a.import(m_old);
        m_b.import(m_a.pack());
        QCOMPARE(m_a.decks(), {"Anglais: cat dog"});
        QCOMPARE(m_b.decks(), m_a.decks());
    }

    void aCartableOfReleaseOneOneUndoesNothing()
    {
        const Cartable released = Archive::read(RECRE_SOURCE_DIR "/tests/fixtures/cartables/format-1.cartable");
        QDir().mkpath(m_c.folder);
        Files::write(m_c.folder + "/recre.sqlite", contentsOf(RECRE_SOURCE_DIR "/tests/fixtures/database/1.0.sqlite"));
        ItemIndex::update(m_c.folder);
        m_c.rename("Renard", "Papa");
        m_c.import(released);
        m_c.rename("Tom", "Tommy");
        m_c.editDeck([](Deck& deck) { deck.pairs[0].right = "corrected"; });
        const QStringList decks = m_c.decks();
        QCOMPARE(Messages::changesAnything(m_c.import(released)), false);
        QCOMPARE(m_c.names().filter(QRegularExpression("Papa|Renard|Tom")), QStringList({"Papa", "Tommy"}));
        QCOMPARE(m_c.decks(), decks);
    }

private:
    Translations m_french;
    Cartable m_old;
};

RECRE_TEST(RevisionsTest)
#include "RevisionsTest.moc"
