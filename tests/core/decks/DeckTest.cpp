#include "core/decks/Deck.h"

#include "tests/core/play/Refused.h"
#include "tests/support/TestMain.h"

#include <QJsonArray>
#include <QSet>

using namespace recre;

class DeckTest : public QObject {
    Q_OBJECT

private slots:
    void everyPairIsDealtButNeverBesideALookalike()
    {
        // « vélo » also goes with « bike », so the first three exclude each other.
        const Deck deck{.kind = Deck::Kind::Pairs,
                        .pairs = {{"vélo", "bike"},
                                  {"bicyclette", "bike"},
                                  {"vélo", "bicycle"},
                                  {"1", "2"},
                                  {"2", "3"},
                                  {"3", "4"},
                                  {"4", "5"}}};
        QCOMPARE(deck.pairCount(), 3);
        QSet<QString> dealt;
        for (int seed = 0; seed < 100; ++seed) {
            const std::vector<FacePair> table = deck.draw(2 + seed % 2, Random(seed));
            for (const auto& [left, right] : deck.pairs) {
                const auto shows = [&](const FacePair& pair) {
                    return std::ranges::any_of(
                        pair, [&](const Face& face) { return face.text == left || face.text == right; });
                };
                QVERIFY(std::ranges::count_if(table, shows) <= 1);
            }
            for (const auto& [left, right] : table)
                dealt << left.text + '=' + right.text;
        }
        QCOMPARE(dealt.size(), std::ssize(deck.pairs));
    }

    void withoutLookalikesTheDrawIsOneShuffle()
    {
        Deck deck{.kind = Deck::Kind::Pairs};
        for (char letter = 'a'; letter <= 'z'; ++letter)
            deck.pairs.push_back({QChar(letter), QChar(letter).toUpper()});
        std::vector<WordPair> shuffled = deck.pairs;
        Random(7).shuffle(shuffled);
        for (std::size_t i = 0; const FacePair& pair : deck.draw(10, Random(7)))
            QCOMPARE(pair[0].text, shuffled[i++].left);
    }

    void photosGoWithTheirWords()
    {
        const Deck deck{.kind = Deck::Kind::Photos,
                        .photos = {QString(64, 'a'), QString(64, 'b'), QString(64, 'c')},
                        .words = {"chat", "chat", "chien"},
                        .showsWholePhotos = true};
        QCOMPARE(Deck::fromJson(deck.toJson()), deck);
        QCOMPARE(deck.pairCount(), 2);
        for (const auto& [photo, word] : deck.draw(2, Random(1))) {
            QVERIFY(photo.isWhole);
            QCOMPARE_EQ(word.kind, Face::Kind::Text);
            QCOMPARE(word.text, deck.words[deck.photos.indexOf(photo.text)]);
            QVERIFY(describe(photo).contains(word.text));
        }
        QJsonObject json = deck.toJson();
        json["words"] = QJsonArray{"chat"};
        VERIFY_REFUSED(Deck::fromJson(json), "words");
    }
};

RECRE_TEST(DeckTest)
#include "DeckTest.moc"
