#include "core/classroom/ClassTable.h"

#include "core/classroom/ProgressCsv.h"
#include "core/decks/DeckLibrary.h"
#include "core/games/quiz/Quiz.h"
#include "tests/core/sessions/Pupils.h"
#include "tests/support/TestMain.h"

using namespace recre;
using namespace recre::samples;

namespace {

Deck animals()
{
    return {.kind = Deck::Kind::Pairs,
            .ownName = "Animaux",
            .pairs = {{"chat", "cat"}, {"chien", "dog"}, {"loup", "wolf"}},
            .key = "#1"};
}

/// Each pupil's name, with a letter for each pair: unseen, to review, under way or known.
QString rowsOf(const ClassTable& table)
{
    QStringList rows;
    for (int pupil = 0; pupil < table.pupilCount(); ++pupil) {
        rows << table.pupils[pupil].profile.name + ' ';
        for (int pair = 0; pair < table.pairCount(); ++pair)
            rows.back() += QStringView(u".!ok")[static_cast<int>(table.stateOf(pupil, pair))];
    }
    return rows.join(", ");
}

} // namespace

class ClassTableTest : public QObject, HeadlessFixture {
    Q_OBJECT

    ProfileId enrol(const QString& name) { return m_headless->storage.profiles().add(name, "owl"); }

    void typeRounds(ProfileId profile, const AskedDeck& subject, int rounds, const QStringList& gaps = {})
    {
        const Setup setup = quiz::game().setupFor({subject.deck, quiz::AnswerMode::Typed, subject.way}, {SeatType{}});
        for (Pupil pupil{.gaps = gaps}; rounds > 0; --rounds)
            pupil.finish(m_headless->choose(profile, setup)->model());
    }

    QString progress() { return QString::fromUtf8(ProgressCsv::write(folder(), m_headless->storage.reader()).mid(3)); }

private slots:
    void init() { startAfresh(); }

    void pupilsAreListedByNameWithWhatTheyKnow()
    {
        const ProfileId zoe = enrol("Zoé");
        typeRounds(zoe, {animals()}, 2);
        typeRounds(enrol("Élodie"), {animals()}, 1, {"loup"});
        const ClassTable table = ClassTable::read(m_headless->storage, {animals()});
        // The first profile, which nobody has used, is no pupil.
        QCOMPARE(rowsOf(table), "Élodie oo!, Hibou ..., Zoé kkk");
        QVERIFY(table.knowsAll(table.pupils.back()));
        QVERIFY(!table.knowsAll(table.pupils.front()));
        QCOMPARE(rowsOf(ClassTable::read(m_headless->storage, {animals()}, {}, std::vector{zoe})), "Zoé kkk");
    }

    void eachDirectionAndEachDayHasItsTable()
    {
        const AskedDeck backward{animals(), quiz::Way::Backward};
        typeRounds(m_owl, backward, 1, {"cat"});
        const ClassTable table = ClassTable::read(m_headless->storage, backward);
        QCOMPARE(rowsOf(table), "Hibou !oo");
        QCOMPARE(table.pairs.front().question + ' ' + table.pairs.front().answer, "cat chat");
        QCOMPARE(rowsOf(ClassTable::read(m_headless->storage, {animals()})), "Hibou ...");
        const QDate day = table.pupils.front().knowledge.lastPlayed;
        QCOMPARE(rowsOf(ClassTable::read(m_headless->storage, backward, day)), "Hibou !oo");
        QCOMPARE(rowsOf(ClassTable::read(m_headless->storage, backward, day.addDays(-1))), "Hibou ...");
    }

    void theMostMissedPairsLeaveOutRareGaps()
    {
        const AskedDeck table7{{.kind = Deck::Kind::Table, .table = 7}};
        typeRounds(enrol("A"), table7, 1, {"7 × 8", "7 × 7"});
        typeRounds(enrol("B"), table7, 1, {"7 × 8", "7 × 7"});
        typeRounds(enrol("C"), table7, 1, {"7 × 8", "7 × 2"});
        const ClassTable table = ClassTable::read(m_headless->storage, table7);
        QCOMPARE(table.mostMissed(), (std::vector{7, 6}));
        QCOMPARE(table.toReview(), (std::vector{7, 6, 1}));
        QCOMPARE(ClassTable::toReview(table.pupils[2]), (std::vector{1, 7}));
    }

    void photosWithNoWordAreToldApart()
    {
        const Deck photos{.kind = Deck::Kind::Photos, .photos = {QString(64, 'a'), QString(64, 'b')}};
        QCOMPARE(ClassTable::of({photos}, {}, {}).pairs.back().question, "la photo 2");
    }

    void aCorrectedDeckIsFollowedAsItNowIs()
    {
        typeRounds(m_owl, {animals()}, 1, {"loup"});
        Deck corrected = animals();
        corrected.ownName = "Bêtes";
        corrected.pairs.back().left = "un loup";
        DeckLibrary(decksFolderIn(folder())).save(corrected);
        const std::vector<AskedDeck> subjects = subjectsToFollow(m_headless->storage, decksFolderIn(folder()));
        QCOMPARE(subjects.size(), 1 + Deck::builtIn().size());
        QVERIFY(subjects.front().deck == corrected);
        QVERIFY(progress().contains("Hibou;Bêtes;un loup;wolf;à revoir;"));
    }

    void theCsvHasALineForEachPairAskedAndKeepsTextAsText()
    {
        const Deck deck{
            .kind = Deck::Kind::Pairs, .ownName = "@a;b", .pairs = {{"1/2", "007"}, {"=x", "56"}}, .key = "#2"};
        typeRounds(enrol("=1+1"), {deck}, 2, {"=x"});
        const ProfileId leaver = enrol("Parti");
        typeRounds(leaver, {deck}, 1);
        m_headless->storage.profiles().moveToTrash(leaver);
        QCOMPARE(progress().remove(QRegularExpression(R"(\d\d/\d\d/\d{4})")),
                 "Profil;Paquet;Question;Réponse;État;Sens;Date\r\n"
                 "'=1+1;\"'@a;b\";'1/2;'007;sue;à l’endroit;\r\n"
                 "'=1+1;\"'@a;b\";'=x;56;à revoir;à l’endroit;\r\n");
    }
};

RECRE_TEST(ClassTableTest)
#include "ClassTableTest.moc"
