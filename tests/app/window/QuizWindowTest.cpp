#include "app/kit/widgets/Tile.h"
#include "core/games/quiz/Model.h"
#include "core/games/quiz/Quiz.h"
#include "tests/core/games/Variants.h"
#include "tests/support/TestMain.h"
#include "tests/support/TestWindow.h"

#include <QAccessible>
#include <QLineEdit>
#include <QRegularExpression>

using namespace recre;
using namespace recre::test;

namespace {

const quiz::Question& askedIn(const TestWindow& app)
{
    return app.modelAs<quiz::Model>().question();
}

Move wrongChoiceIn(const TestWindow& app)
{
    const quiz::Question& question = askedIn(app);
    return quiz::moveOf(quiz::answerText(question.choices[question.choices[0] == question.answer ? 1 : 0]));
}

Setup typedQuizOn(const std::vector<WordPair>& pairs)
{
    return quiz::game().setupFor(
        {.deck = {.kind = Deck::Kind::Pairs, .ownName = "Mots", .pairs = pairs}, .answer = quiz::AnswerMode::Typed},
        {SeatType{}});
}

/// The names that a screen reader finds under `node`.
QStringList spokenNamesUnder(const QAccessibleInterface& node)
{
    QStringList names{node.text(QAccessible::Name)};
    for (int index = 0; index < node.childCount(); ++index) {
        if (node.child(index)->state().invisible == 0)
            names << spokenNamesUnder(*node.child(index));
    }
    return names;
}

} // namespace

class QuizWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aScreenReaderFindsTheQuestionAndHearsTheVerdict()
    {
        const TestWindow app;
        app.play(variantOf("quiz", {}, "{'deck': 'table7'}"));
        const quiz::Question question = askedIn(app);
        const QStringList names = spokenNamesUnder(*QAccessible::queryAccessibleInterface(&app.view()));
        QVERIFY(names.contains("Question\u00A0: " + quiz::shownText(question.prompt)));
        QCOMPARE(names.filter("Réponse\u00A0: ").size(), 4);
        app.heard();
        app.click("Réponse\u00A0: " + question.answer.text);
        QVERIFY(app.heard().startsWith("Bonne réponse"));
        QTRY_VERIFY(!app.presenter().scene().awaitsAnyone());
        QVERIFY(app.heard().contains(quiz::shownText(askedIn(app).prompt)));
    }

    void aCorrectionStaysAndTheComputerWaits()
    {
        const TestWindow app;
        app.play(variantOf("quiz", "person expert"));
        const QString question = "Question\u00A0: " + quiz::shownText(askedIn(app).prompt);
        app.playMove(wrongChoiceIn(app));
        app.window().resize(900, 600);
        QVERIFY(!QTest::qWaitFor([&app] { return app.model().cursor() > 1; }, 2000));
        QVERIFY(app.shows(question));
        QCOMPARE(app.window().focusWidget(), &app.find<QAbstractButton>("Continuer"));
        app.press(Qt::Key_Return);
        QTRY_COMPARE(app.model().cursor(), 2);
        QTRY_VERIFY(app.window().focusWidget()->accessibleName().startsWith("Réponse"));
    }

    void aDoubleClickIsOneAnswer()
    {
        const TestWindow app;
        app.play(variantOf("quiz"));
        app.doubleClick(app.find<QAbstractButton>("Réponse\u00A0: " + askedIn(app).answer.text));
        QCOMPARE(app.model().cursor(), 1);
    }

    void theArrowsAndEnterChoose()
    {
        const TestWindow app;
        app.play(variantOf("quiz"));
        const QString last = quiz::answerText(askedIn(app).choices.back());
        for (int press = 0; press < 5; ++press)
            app.press(Qt::Key_Right);
        app.press(Qt::Key_Return);
        QVERIFY(app.model().lastMove() == quiz::moveOf(last));
    }

    void lettersAndAccentsGoToTheField()
    {
        const TestWindow app;
        app.play(typedQuizOn({{"one", "des fêtes"}, {"two", "des fêtes"}}));
        QTest::keyClicks(app.window().focusWidget(), "des fetes");
        app.press(Qt::Key_Return);
        QVERIFY(app.heard().contains("Presque"));
        auto& field = app.find<QLineEdit>();
        QCOMPARE(field.text(), "des fetes");
        field.setSelection(5, 1);
        QInputMethodEvent composed;
        composed.setCommitString("ê");
        QCoreApplication::sendEvent(app.window().focusWidget(), &composed);
        app.press(Qt::Key_Return);
        QCOMPARE(app.model().scores().front(), 1);

        // What is typed during the verdict is kept for the next question.
        QTest::keyClicks(app.window().focusWidget(), "de");
        QCOMPARE(field.text(), "de");
        app.click("Je ne sais pas");
        QVERIFY(app.shows("Continuer"));
    }

    void aWordToSpellIsShownAndThenHidden()
    {
        const TestWindow app;
        app.play(typedQuizOn({{"maison", "maison"}, {"jardin", "jardin"}}));
        for (int word = 0; word < 2; ++word) {
            const QString text = askedIn(app).prompt.text;
            QTRY_VERIFY(app.shows("Question\u00A0: " + text));
            QVERIFY(app.all<QLineEdit>().isEmpty());
            app.press(Qt::Key_Return);
            QVERIFY(!app.shows("Question\u00A0: " + text));
            app.playMove(quiz::moveOf(text));
        }
        QCOMPARE(app.model().scores().front(), 2);
    }

    void aHintCostsOnlyItsQuestion()
    {
        const TestWindow app;
        app.play(variantOf("quiz"));
        app.click("Indice");
        QCOMPARE(askedIn(app).choices.size(), 2);
        QVERIFY(!app.model().record().assisted);
        app.solve();
        QCOMPARE(app.model().scores().front(), 9);
        QVERIFY(app.model().performance(0).stars == 3);
    }

    void theResultSaysWhatAStarNeedsAndReplays()
    {
        const TestWindow app;
        app.play(variantOf("quiz"));
        for (int miss = 0; miss < 2; ++miss)
            app.playMove(wrongChoiceIn(app));
        app.solve();
        QTRY_VERIFY(app.text().contains(QRegularExpression("9.bonnes réponses au moins")));
        app.window().currentPage()->run(Command::Replay);
        TestWindow::settle();
        QTRY_VERIFY(app.model().cursor() > 0);
        QVERIFY(!app.shows("Continuer"));
    }

    void aGameResumesAfterQuitting()
    {
        TestWindow app;
        app.begin("quiz");
        const QString question = "Question\u00A0: " + quiz::shownText(askedIn(app).prompt);
        app.relaunch();
        app.click("quiz");
        QTRY_VERIFY(app.shows(question));
        QCOMPARE(app.model().cursor(), 1);
    }

    void eachSeatOfADuelGetsItsDeck()
    {
        const TestWindow app;
        app.invite("Tom");
        app.setUp("quiz");
        for (const char* name : {"Tables", "Table de 7", "Paquet de Tom", "Calcul", "Doubles", "Écrire", "Jouer"})
            app.click(name);
        const quiz::Options& options = app.modelAs<quiz::Model>().options();
        const int tom = app.presenter().labels()[0].name == "Tom" ? 0 : 1;
        QCOMPARE(options.deckOf(tom).id(), "doubles");
        QCOMPARE(options.deckOf(1 - tom).id(), "table7");
        QVERIFY(options.answer == quiz::AnswerMode::Typed);
    }

    void bothGamesOfferEveryBuiltInDeck()
    {
        for (const char* game : {"quiz", "memory"}) {
            const TestWindow app;
            app.setUp(game);
            QStringList titles;
            for (const char* tab : {"Mots", "Calcul", "Tables"}) {
                app.click(tab);
                for (const Tile* tile : app.all<Tile>())
                    titles << tile->accessibleName();
            }
            for (const Deck& deck : Deck::builtIn())
                QCOMPARE(titles.count(deck.name()), 1);
        }
    }
};

RECRE_TEST(QuizWindowTest)
#include "QuizWindowTest.moc"
