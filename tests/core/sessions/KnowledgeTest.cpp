#include "core/games/quiz/Quiz.h"
#include "tests/core/sessions/Pupils.h"
#include "tests/support/TestMain.h"

using namespace recre;
using namespace recre::samples;

namespace {

Deck deckOfWords(const std::vector<WordPair>& pairs)
{
    return {.kind = Deck::Kind::Pairs, .ownName = "Mots", .pairs = pairs, .key = "#1"};
}

Deck sevens()
{
    return {.kind = Deck::Kind::Table, .table = 7};
}

Setup quizSetup(const Deck& deck, quiz::AnswerMode mode = quiz::AnswerMode::Choice)
{
    return quiz::game().setupFor({deck, mode}, {SeatType{}});
}

} // namespace

class KnowledgeTest : public QObject, private HeadlessFixture {
    Q_OBJECT

    void playRounds(Pupil& pupil, ProfileId profile, const Setup& setup, int rounds)
    {
        for (; rounds > 0; --rounds)
            pupil.finish(m_headless->choose(profile, setup)->model());
    }

    /// A letter for each pair: unseen, to review, under way or known.
    QString statesOf(ProfileId profile, const AskedDeck& subject)
    {
        const DeckKnowledge known = m_headless->storage.knowledge().find(subject, profile);
        QString letters;
        for (int pair = 0; pair < std::ssize(subject.deck.questions()); ++pair)
            letters += QStringView(u".!ok")[static_cast<int>(known.stateOf(pair))];
        return letters;
    }

private slots:
    void init() { startAfresh(); }

    void threeRoundsTellWhoKnowsWhat()
    {
        Pupil best;
        playRounds(best, fox, quizSetup(sevens()), 2);
        QCOMPARE(statesOf(fox, {sevens()}), "oooooooooo");
        playRounds(best, fox, quizSetup(sevens()), 1);
        QCOMPARE(statesOf(fox, {sevens()}), "kkkkkkkkkk");
        QCOMPARE(statesOf(fox, {sevens(), quiz::Way::Backward}), "..........");

        Pupil withGaps{.gaps = {"7 × 7", "7 × 8", "7 × 9"}};
        playRounds(withGaps, m_owl, quizSetup(sevens()), 3);
        const QString states = statesOf(m_owl, {sevens()});
        qInfo() << "With three gaps:" << states;
        QVERIFY(states.contains(QRegularExpression("^k{6}[!o]{3}k$")) && states.contains('!'));
    }

    void guessersKnowAlmostNothing()
    {
        constexpr int guessers = 40;
        qsizetype known = 0;
        for (int seed = 0; seed < guessers; ++seed) {
            const ProfileId profile = m_headless->storage.profiles().add(QString::number(seed), "owl");
            Pupil guesser{.knowsNothing = true, .random = Random(seed)};
            playRounds(guesser, profile, quizSetup(sevens()), 3);
            known += statesOf(profile, {sevens()}).count('k');
        }
        qInfo() << "Guessers know" << known << "pairs of" << guessers * 10;
        QCOMPARE_LT(known * 20, guessers * 10);
    }

    void chosenRoundsTeachADeckSoonerThanRandomOnes()
    {
        std::vector<WordPair> pairs(40);
        for (int number = 0; number < std::ssize(pairs); ++number)
            pairs[number] = {QString("mot %1").arg(number), QString("word %1").arg(number)};
        const Deck deck = deckOfWords(pairs);
        std::array<int, 2> questions{};
        for (int seed = 0; seed < 10; ++seed) {
            const bool isChosen = seed % 2 == 0;
            const ProfileId profile = m_headless->storage.profiles().add(QString::number(seed), "owl");
            Pupil learner{.knowsNothing = true, .learning = 50, .random = Random(seed / 2)};
            for (int round = 1; statesOf(profile, {deck}) != QString(40, 'k'); ++round) {
                QCOMPARE_LT(round, 200);
                learner.finish(
                    (isChosen ? m_headless->choose(profile, quizSetup(deck))
                              : m_headless->deal(profile, quiz::game().dealt(quizSetup(deck), 200 * seed + round)))
                        ->model());
            }
            questions[isChosen ? 0 : 1] += learner.questionsAsked;
        }
        qInfo() << "Questions to master 40 pairs:" << questions[0] / 5 << "chosen," << questions[1] / 5 << "at random";
        QCOMPARE_LT(questions[0], questions[1]);
    }

    void aTypedAnswerIsWorthTwoAndFewChoicesNothing()
    {
        Pupil best;
        playRounds(best, fox, quizSetup(sevens(), quiz::AnswerMode::Typed), 1);
        playRounds(best, fox, quizSetup(sevens()), 1);
        QCOMPARE(statesOf(fox, {sevens()}), "kkkkkkkkkk");
        const Deck small = deckOfWords({{"a", "1"}, {"b", "2"}, {"c", "3"}});
        playRounds(best, fox, quizSetup(small), 5);
        QCOMPARE(statesOf(fox, {small}), "ooo");
    }

    void aDealSeenBeforeAndMemoryTeachNothing()
    {
        Pupil best;
        for (int time = 0; time < 4; ++time) {
            best.finish(m_headless->deal(fox, quizSetup(sevens()))->model());
            playOn(*m_headless->choose(fox, variantOf("memory", {}, "{'deck': 'table7', 'size': [5, 4]}")));
        }
        QCOMPARE(statesOf(fox, {sevens()}), "oooooooooo");
    }

    void aCorrectedPairKeepsItsHistoryAndANewOneHasNone()
    {
        Pupil pupil{.gaps = {"chein"}};
        playRounds(
            pupil, fox,
            quizSetup(deckOfWords({{"chein", "dgo"}, {"vélo", "bike"}, {"cycle", "bike"}}), quiz::AnswerMode::Typed),
            2);
        playRounds(pupil, m_owl, quizSetup(deckOfWords({{"chien", "dgo"}, {"vélo", "bike"}})), 1);
        const Deck present = deckOfWords({{"chat", "cat"}, {"vélo", "bike"}, {"chien", "dog"}});
        QCOMPARE(statesOf(fox, {present}), ".k!");
        const std::vector<DatedTry> tries = m_headless->storage.knowledge().tries({present}, fox, 1, 5);
        QCOMPARE(tries.size(), 2U);
        QCOMPARE(tries.front().firstTry.given, "bike");
    }

    void aKnownPairComesBackAfterLongerAndLongerRests()
    {
        QDate day(2026, 3, 2);
        PairKnowledge pair;
        pair.add(quiz::Evidence::Chosen, day);
        for (const int rest : {1, 3, 7, 21, 21}) {
            pair.add(quiz::Evidence::Typed, day);
            QCOMPARE(day.daysTo(pair.dueOn()), rest);
            day = pair.dueOn();
        }
        DeckKnowledge knowledge{{{30, pair}}};
        knowledge.pairs[31].add(quiz::Evidence::Missed, day);
        QCOMPARE(chooseRound(knowledge, 40, day.addDays(-1), Random(1)).front(), 31);
        QCOMPARE(std::ranges::count(chooseRound(knowledge, 40, day.addDays(-1), Random(1)), 30), 0);
        QCOMPARE(chooseRound(knowledge, 40, day, Random(1)).at(1), 30);
    }

    void inADuelEachHasTheirOwnDeck()
    {
        Pupil best;
        playRounds(best, fox, quizSetup(sevens()), 1);
        const ProfileId child = m_headless->storage.profiles().add("Lou", "cat", Audience::SmallChild);
        m_headless->here = {fox, child};
        const LaunchRequest duel = m_headless->sessions.homeCard(fox, quiz::game(), [] { return quizSetup(sevens()); });
        const auto options = quiz::Options::fromJson(duel.game.record.setup.options);
        QCOMPARE(options.deckOf(0).id() + ' ' + options.deckOf(1).id(), "table7 numbers");
    }
};

RECRE_TEST(KnowledgeTest)
#include "KnowledgeTest.moc"
