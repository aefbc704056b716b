#include "tests/core/sessions/Pupils.h"
#include "tests/core/sharing/SchoolComputer.h"
#include "tests/support/TestMain.h"

using namespace recre;
using namespace recre::samples;

class SchoolWorkTest : public QObject, private School {
    Q_OBJECT

    static constexpr auto typedAnswer = "skwirel";

    static Deck animals()
    {
        return {.kind = Deck::Kind::Pairs,
                .ownName = "Forêt",
                .pairs = {{"blaireau", "badger"}, {"écureuil", "squirrel"}},
                .key = "#1"};
    }

    static void give(const SchoolComputer& computer, int rounds)
    {
        const ProfileId pupil = computer.profile("Léa").id;
        Storage storage(computer.folder);
        GivenWork::give(storage, {pupil}, Work::onDeck(animals(), Work::Activity::TypedQuiz, rounds));
    }
    static std::optional<WorkProgress> workOf(const SchoolComputer& computer, const QString& name = "Léa")
    {
        const ProfileId pupil = computer.profile(name).id;
        Storage storage(computer.folder);
        const auto found = WorkProgress::of(storage, {pupil});
        return found.empty() ? std::nullopt : std::optional(found.at(pupil));
    }
    /// Léa misspells her first answer, and knows the other.
    static void playRound(const SchoolComputer& computer)
    {
        const ProfileId pupil = computer.profile("Léa").id;
        HeadlessApp app(computer.folder);
        const SessionPointer round = app.newRoundOfWork(pupil);
        round->model().play(quiz::moveOf(typedAnswer));
        Pupil().finish(round->model());
    }
    static QStringList firstAnswersIn(const SchoolComputer& computer)
    {
        const ProfileId pupil = computer.profile("Léa").id;
        Storage storage(computer.folder);
        QStringList answers;
        for (const int pair : {0, 1}) {
            for (const DatedTry& dated : storage.knowledge().tries({animals()}, pupil, pair, 5))
                answers << dated.firstTry.given;
        }
        return answers;
    }

private slots:
    void init()
    {
        startAfresh();
        m_a.enrol("Léa MARTIN\nTom ROY");
        m_a.library().save(animals());
        m_b.today = {2010, 1, 1};
    }

    void workTriesAndOutfitTravel_data()
    {
        QTest::addColumn<bool>("isByFolder");
        QTest::newRow("cartable") << false;
        QTest::newRow("shared folder") << true;
    }

    void workTriesAndOutfitTravel()
    {
        QFETCH(const bool, isByFolder);
        const auto carry = [&](const SchoolComputer& from, const SchoolComputer& to) {
            if (isByFolder) {
                from.sync(m_shared);
                to.sync(m_shared);
            } else {
                to.import(from.pack());
            }
        };
        give(m_a, 1);
        carry(m_a, m_b);
        QCOMPARE(workOf(m_b).value().title, "Forêt");
        QVERIFY(workOf(m_b).value().isPending());
        QVERIFY(!workOf(m_b, "Tom"));

        playRound(m_b);
        const Outfit outfit{.hat = Hat::Pirate};
        const ProfileId pupil = m_b.profile("Léa").id;
        Storage(m_b.folder).profiles().wear(pupil, outfit);
        carry(m_b, m_a);
        QCOMPARE(workOf(m_a).value().status, WorkProgress::Status::Done);
        QCOMPARE(firstAnswersIn(m_a), firstAnswersIn(m_b));
        QCOMPARE(firstAnswersIn(m_a).size(), 2);
        QVERIFY(firstAnswersIn(m_a).contains(typedAnswer));
        QCOMPARE(m_a.profile("Léa").outfit, outfit);

        const ProfileId here = m_a.profile("Léa").id;
        Storage storage(m_a.folder);
        GivenWork::takeBack(storage, {here});
        carry(m_a, m_b);
        QVERIFY(!workOf(m_b));
    }

    void cartablesGiveTheSameWorkInAnyOrder()
    {
        give(m_a, 1);
        const cartable::Cartable first = m_a.pack();
        give(m_a, 2);
        m_b.import(m_a.pack());
        m_b.import(first);
        QCOMPARE(workOf(m_b).value().work, workOf(m_a).value().work);

        give(m_a, 3);
        give(m_b, 4);
        const cartable::Cartable fromA = m_a.pack();
        m_a.import(m_b.pack());
        m_b.import(fromA);
        QCOMPARE(workOf(m_b).value().work, workOf(m_a).value().work);
    }

    void anErasedPupilLeavesNoTypedAnswer()
    {
        give(m_a, 1);
        playRound(m_a);
        QVERIFY(isWrittenIn(m_a.folder, typedAnswer));
        m_a.deleteHere("Léa");
        m_a.emptyTrash();
        QVERIFY(!isWrittenIn(m_a.folder, typedAnswer));
        QVERIFY(!isWrittenIn(m_a.folder, "Léa"));
    }

    void anErasedDeckLeavesNoWordOrAnswer()
    {
        give(m_a, 2);
        playRound(m_a);
        m_a.library().remove(m_a.deck().fileVersion, m_a.today);
        m_a.emptyTrash();
        for (const char* text : {typedAnswer, "Forêt", "blaireau", "badger", "écureuil", "squirrel"})
            QVERIFY2(!isWrittenIn(m_a.folder, text), text);
        QVERIFY(!workOf(m_a).value().isPending());
    }
};

RECRE_TEST(SchoolWorkTest)
#include "SchoolWorkTest.moc"
