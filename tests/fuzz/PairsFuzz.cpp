#include "core/games/memory/decks/PairList.h"
#include "tests/fuzz/Fuzz.h"

#include <QJsonDocument>

using namespace recre;
using namespace recre::fuzz;
using namespace recre::memory;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const auto list = unlessRefused([&] { return readPairList(bytesOf(data, size)); });
    if (!list)
        return 0;
    require(checkPairs(list->pairs).pairs == list->pairs, "the editor leaves imported pairs as they are");

    const Deck deck{.kind = Deck::Kind::Pairs, .ownName = "Liste", .pairs = list->pairs};
    const QByteArray stored = QJsonDocument(deck.toJson()).toJson();
    require(Deck::fromJson(QJsonDocument::fromJson(stored).object()) == deck, "a stored deck comes back unchanged");
    require(deck.draw(deck.pairCount(), Random(size)).size() == deck.pairs.size(), "every pair can be dealt");
    return 0;
}
