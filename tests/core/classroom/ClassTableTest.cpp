#include "core/classroom/ClassTable.h"

#include "core/decks/DeckLibrary.h"
#include "core/games/GameCode.h"
#include "core/games/memory/Memory.h"
#include "core/games/memory/Model.h"
#include "tests/core/play/Refused.h"
#include "tests/core/sessions/HeadlessApp.h"
#include "tests/support/TestMain.h"

using namespace recre;
using namespace recre::samples;

namespace {

Deck animals()
{
    return {.kind = Deck::Kind::Pairs,
            .ownName = "Animaux",
            .pairs = {{"chat", "cat"}, {"chien", "dog"}, {"loup", "wolf"}}};
}

Setup tableOf(const Deck& deck, int seed, int seats = 1)
{
    Setup setup = memory::game().setupFor({{3, 2}, deck}, std::vector<SeatType>(seats));
    setup.seed = seed;
    return setup;
}

/// Turns the cards that show those words.
void turn(GameModel& model, const QString& words)
{
    const auto& game = dynamic_cast<memory::Model&>(model);
    for (const QString& word : words.split(' ')) {
        for (const Cell cell : game.size().cells()) {
            if (game.faceAt(cell).text == word)
                QVERIFY(model.play(Move(cell)));
        }
    }
}

QString namesIn(const ClassTable& table, AttemptStatus advance)
{
    QStringList names;
    for (const ClassTable::Pupil& pupil : table.pupils) {
        if (pupil.advance() == advance)
            names << pupil.profile.name;
    }
    return names.join(' ');
}

} // namespace

class ClassTableTest : public QObject, HeadlessFixture {
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void aPairIsMissedOnlyOnceBothCardsWereSeen_data()
    {
        QTest::addColumn<QString>("cards");
        QTest::addColumn<QString>("missed");
        QTest::newRow("new cards") << "chat chien loup cat"
                                   << "";
        QTest::newRow("the same wrong guess") << "chat chien chat chien"
                                              << "";
        QTest::newRow("remembered") << "chat chien cat chat"
                                    << "";
        QTest::newRow("turned back") << "chat chien cat cat"
                                     << "";
        QTest::newRow("from either card") << "chat chien cat loup chat dog"
                                          << "chat ↔ cat|chat ↔ cat";
    }

    void aPairIsMissedOnlyOnceBothCardsWereSeen()
    {
        QFETCH(QString, cards);
        QFETCH(QString, missed);
        const auto model = memory::game().start(tableOf(animals(), 5));
        turn(*model, cards);
        QCOMPARE(PairReview::of(model->record(), 0).missed.join('|'), missed);
    }

    void aMissIsThatOfTheSeatWhoseTurnItWas()
    {
        const auto model = memory::game().start(tableOf(animals(), 5, 2));
        turn(*model, "chat chien cat loup chat cat");
        const PairReview first = PairReview::of(model->record(), 0);
        const PairReview second = PairReview::of(model->record(), 1);
        QVERIFY(first.missed.isEmpty());
        QCOMPARE_EQ(first.found, 1);
        QCOMPARE_EQ(first.dealt, 3);
        QCOMPARE_EQ(second.missed, QStringList{"chat ↔ cat"});
        QCOMPARE_EQ(second.found, 0);
    }

    void theUnusedFirstProfileIsNoPupil()
    {
        const Assignment pictures = Assignment::ofDeck({});
        QCOMPARE(namesIn(ClassTable::of(pictures, m_headless->storage), AttemptStatus::NotStarted), "Hibou");
        playOn(*m_headless->choose(fox, findGame("proximity")->classic()), 1);
        QCOMPARE(namesIn(ClassTable::of(pictures, m_headless->storage), AttemptStatus::NotStarted), "Hibou Renard");
    }

    void aCodeSortsTheClassByHowFarItWent()
    {
        HeadlessApp& headless = m_headless.value();
        const auto add = [&headless](const char* name) { return headless.storage.profiles().add(name, "owl"); };
        const Setup deal = tableOf({}, 7);
        playOn(*headless.deal(m_owl, deal));
        playOn(*headless.deal(add("Élodie"), deal));
        playOn(*headless.deal(add("Zoé"), deal), 1);
        const SessionPointer dropped = headless.deal(add("Tom"), deal);
        playOn(*dropped, 1);
        headless.sessions.rematch(*dropped);
        playOn(*headless.deal(fox, tableOf({}, 8)));
        playOn(*headless.deal(fox, tableOf({.kind = Deck::Kind::Letters}, 7)));

        const Assignment code = Assignment::ofCode(GameCode::write(deal).value().toLower());
        const ClassTable table = ClassTable::of(code, headless.storage);
        QCOMPARE(namesIn(table, AttemptStatus::Finished), "Élodie Hibou");
        QCOMPARE(namesIn(table, AttemptStatus::UnderWay), "Zoé");
        QCOMPARE(namesIn(table, AttemptStatus::GivenUp), "Tom");
        QCOMPARE(namesIn(table, AttemptStatus::NotStarted), "Renard");
        QVERIFY(Assignment::likeliest(headless.storage, folder()).front() == code);
        VERIFY_REFUSED(Assignment::ofCode("ME-12"), "trop court");
    }

    void aDeckGathersItsDealsAndSurvivesACorrection()
    {
        HeadlessApp& headless = m_headless.value();
        Deck corrected = animals();
        corrected.pairs.back().right = "a wolf";
        corrected.pairs.back().left = "un loup";
        turn(headless.deal(fox, tableOf(animals(), 1))->model(),
             "chat chien cat loup dog wolf chat cat chien dog loup wolf");
        turn(headless.deal(m_owl, tableOf(corrected, 2))->model(), "chien chat dog cat dog chat");
        Deck other = animals();
        other.ownName = "Autre";
        turn(headless.deal(m_owl, tableOf(other, 3))->model(), "chat chien cat loup");

        const ClassTable table = ClassTable::of(Assignment::ofDeck(corrected), headless.storage);
        QVERIFY(table.missed == (std::vector<ClassTable::MissedPair>{{"chien ↔ dog", 3, 2}, {"chat ↔ cat", 1, 1}}));
        QCOMPARE(namesIn(table, AttemptStatus::Finished), "Renard");
        QCOMPARE_EQ(table.pupils.back().games, 1);
        QCOMPARE_EQ(table.pupils.back().misses, 2);

        DeckLibrary(folder() + "/decks").save(other);
        const std::vector<Assignment> offered = Assignment::likeliest(headless.storage, folder() + "/decks");
        QCOMPARE(offered.size(), 2 + Deck::builtIn().size());
        QCOMPARE_EQ(offered[0], Assignment::ofDeck(animals()));
        QCOMPARE_EQ(offered[1], Assignment::ofDeck(other));
    }

    void aKnownDealDoesNotBeatTheFirstTry()
    {
        HeadlessApp& headless = m_headless.value();
        turn(headless.deal(fox, tableOf(animals(), 1))->model(), "chat chien chat cat chien dog loup wolf");
        turn(headless.deal(fox, tableOf(animals(), 1))->model(), "chat cat chien dog loup wolf");
        const ClassTable::Pupil pupil = ClassTable::of(Assignment::ofDeck(animals()), headless.storage).pupils.front();
        QCOMPARE_EQ(pupil.games, 2);
        QCOMPARE_EQ(pupil.best.value().performance.score, 4);
    }

    void aGameUndoneAfterItsEndingCountsOnce()
    {
        const SessionPointer game = m_headless.value().deal(fox, findGame("proximity")->classic());
        playOn(*game, Record::maxMoves, BotLevel::Expert);
        game->model().undo();
        QCOMPARE(m_headless.value().storage.games().list(fox).size(), 1U);
        const Assignment code = Assignment::ofCode(GameCode::write(game->model().setup()).value());
        QCOMPARE(ClassTable::of(code, m_headless.value().storage).pupils.front().games, 1);
    }

    void aDamagedGameIsCountedApart()
    {
        playOn(*m_headless.value().deal(fox, tableOf(animals(), 1)));
        m_headless.value().storage.flush();
        storage::Connection(folder() + "/recre.sqlite").run("UPDATE replays SET record = 'x'");
        const ClassTable table = ClassTable::of(Assignment::ofDeck(animals()), m_headless.value().storage);
        QCOMPARE_EQ(table.unreadable, 1);
        QCOMPARE_EQ(table.count(AttemptStatus::NotStarted), 2);
    }

    void theChallengeCountsUnderItsCode()
    {
        m_headless.value().waitForChallengeOf("proximity");
        const SessionPointer challenge = m_headless.value().challenge(fox);
        playOn(*challenge, Record::maxMoves, BotLevel::Expert);
        const ClassTable table = ClassTable::of(Assignment::ofCode(GameCode::write(challenge->model().setup()).value()),
                                                m_headless.value().storage);
        QVERIFY(!table.hasPairs);
        QCOMPARE_EQ(namesIn(table, AttemptStatus::Finished), "Renard");
    }
};

RECRE_TEST(ClassTableTest)
#include "ClassTableTest.moc"
