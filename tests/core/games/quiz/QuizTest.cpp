#include "core/games/quiz/Quiz.h"

#include "core/games/GameCode.h"
#include "core/games/quiz/Choices.h"
#include "core/games/quiz/Model.h"
#include "core/play/MoveList.h"
#include "tests/core/games/Variants.h"
#include "tests/support/TestMain.h"

#include <set>

using namespace recre;
using namespace recre::quiz;

namespace {

Setup quizOn(const std::vector<WordPair>& pairs, AnswerMode mode, int seats = 1)
{
    return game().setupFor({.deck = {.kind = Deck::Kind::Pairs, .ownName = "Mots", .pairs = pairs}, .answer = mode},
                           std::vector<SeatType>(seats));
}

Move rightMove(const Model& model)
{
    return moveOf(answerText(model.question().answer));
}

} // namespace

class QuizTest : public QObject {
    Q_OBJECT

private slots:
    void photosWithoutWordsAreToldApart()
    {
        const Deck deck{.kind = Deck::Kind::Photos, .photos = {QString(64, 'a'), QString(64, 'b')}};
        QCOMPARE(describe(deck.questions().at(0)[0]), "la photo 1");
        QCOMPARE(describe(deck.questions().at(1)[0]), "la photo 2");
    }

    void marksTypedAnswers_data()
    {
        QTest::addColumn<QString>("card");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<Verdict>("verdict");
        const auto row = [](const QString& card, const QString& typed, Verdict verdict) {
            QTest::addRow("%s as %s", qPrintable(card), qPrintable(typed)) << card << typed << verdict;
        };
        using enum Verdict;
        row("l’œuf dur", "  L'OEUF   dur ", Right);
        row("(to) go (out)", "go out", Right);
        row("chat(te)", "chatte", Right);
        row("big, tall; large / huge", "large", Right);
        row("big, tall", "big, tall", Right);
        row("voler (prendre, dérober)", "dérober", Wrong);
        row("1,5", "1", Wrong);
        row("3/2", "3", Wrong);
        row("12 / 4", "12", Wrong);
        row("2 × (3 + 4)", "2 ×", Wrong);
        row("7 × 8", "8x7", Right);
        row("1 000", "1000", Right);
        row("10³", "10^3", Right);
        row("10³", "103", Wrong);
        row("H₂O", "h2o", Right);
        row("Ça va ?", "ça va?", Right);
        row("élève", "eleve", Almost);
        row("élève", "eleves", Wrong);
        row("(a)", "", Wrong);
    }

    void marksTypedAnswers()
    {
        QFETCH(const QString, card);
        QFETCH(const QString, typed);
        QFETCH(const Verdict, verdict);
        QCOMPARE(mark(typed, acceptedForms(card)), verdict);
    }

    void theBuiltInSumsAreRight()
    {
        static const QRegularExpression number(R"(\d+)");
        for (const Deck& deck : Deck::builtIn()) {
            for (const auto& [question, answer] : deck.questions()) {
                std::vector<int> terms;
                for (const QRegularExpressionMatch& match : number.globalMatch(question.text))
                    terms.push_back(match.captured().toInt());
                const int result = answer.text.toInt();
                if (terms.size() == 1)
                    QCOMPARE(question.text.startsWith("double") ? 2 * terms[0] : terms[0] / 2, result);
                else if (terms.size() == 2)
                    QCOMPARE(question.text.contains('?')   ? terms[1] - terms[0]
                             : question.text.contains('+') ? terms[0] + terms[1]
                                                           : terms[0] * terms[1],
                             result);
            }
            QVERIFY(deck.pairCount() >= 9);
            const Setup setup = game().withDeck(game().classic(), deck);
            QVERIFY(GameCode::read(GameCode::write(setup).value()) == setup);
        }
    }

    void theChoicesResembleTheAnswerAndDoNotGiveItAway()
    {
        const std::vector<FacePair> pairs = Deck{.kind = Deck::Kind::Products}.questions();
        const int sevenEights = 57;
        QCOMPARE(answerText(pairs[sevenEights][0]), "7 × 8");
        std::array<int, choiceCount> byRank{};
        for (int seed = 0; seed < 200; ++seed) {
            std::set<int> numbers;
            for (const Face& face : choicesFor(pairs, sevenEights, Random(seed)))
                numbers.insert(face.text.toInt());
            QCOMPARE(std::ssize(numbers), choiceCount);
            QVERIFY(*numbers.begin() >= 49 && *numbers.rbegin() <= 64);
            ++byRank.at(std::distance(numbers.begin(), numbers.find(56)));
        }
        QCOMPARE_GT(std::ranges::min(byRank), 30);
    }

    void anotherRightAnswerIsAcceptedAndNeverOffered()
    {
        const std::vector<WordPair> words{
            {"grand", "big"}, {"grand", "tall"}, {"gros", "Big, fat"}, {"petit", "small"}};
        const std::vector<FacePair> pairs = Deck{.kind = Deck::Kind::Pairs, .pairs = words}.questions();
        QCOMPARE(choicesFor(pairs, 0, Random(1)).size(), 2U);
        Round round(pairs, {0, 3}, AnswerMode::Typed, Random(1));
        QCOMPARE(round.answer("tall"), Verdict::Right);
    }

    void aMissedPairComesBackUntilItIsRightAndScoresNothing()
    {
        Model model(game(), variantOf("quiz", {}, "{'deck': 'table7'}"));
        const QString first = model.rows().front();
        QVERIFY(!model.play(moveOf("0")));
        int asked = 0;
        while (!model.isOver())
            QVERIFY(model.play(model.rows().front() == first && ++asked < 3 ? moveOf({}) : rightMove(model)));
        QCOMPARE(asked, 3);
        QCOMPARE(model.cursor(), 12);
        QCOMPARE(model.performance(0), (Performance{Outcome::Won, 9, 3}));
    }

    void accentsGetOneMoreTry()
    {
        Round round(Deck{.kind = Deck::Kind::Pairs, .pairs = {{"a", "été"}, {"b", "forêt"}}}.questions(), {0, 1},
                    AnswerMode::Typed, Random(1));
        for (const auto& [typed, verdict] : {std::pair{"ete", Verdict::Almost},
                                             {"été", Verdict::Right},
                                             {"foret", Verdict::Almost},
                                             {"forét", Verdict::Wrong}})
            QCOMPARE(round.answer(typed), verdict);
        QCOMPARE(round.score(), 1);
        QCOMPARE(round.firstTries().back().given, "forét");
    }

    void aHintCostsItsQuestionOnly()
    {
        Model model(game(), game().classic());
        QVERIFY(model.play(hintMove));
        QVERIFY(!model.play(hintMove));
        QCOMPARE(model.rows().size(), 3);
        while (!model.isOver())
            QVERIFY(model.play(rightMove(model)));
        QCOMPARE(model.scores().front(), 9);
        QCOMPARE(model.telling(0).front().evidence, Evidence::Missed);
    }

    void anAnswerThatAnotherSeatHasShownTellsNothing()
    {
        Model model(game(), quizOn({{"a", "1"}, {"b", "2"}, {"c", "3"}, {"d", "4"}}, AnswerMode::Typed, 2));
        while (!model.isOver())
            QVERIFY(model.play(rightMove(model)));
        QCOMPARE(model.scores(), (std::vector{4, 4}));
        QCOMPARE(model.telling(0).size() + model.telling(1).size(), 4U);
    }

    void aMoveIsItsTextPercentEncoded()
    {
        const std::vector<Move> moves{moveOf("été * 2"), moveOf("?"), moveOf({}), hintMove};
        const QString text = "%C3%A9t%C3%A9%20%2A%202 %3F ? !";
        QCOMPARE(MoveList::write(game(), moves, 1), text);
        QVERIFY(MoveList::read(game(), text, 1) == moves);
    }
};

RECRE_TEST(QuizTest)
#include "QuizTest.moc"
