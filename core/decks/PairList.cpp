#include "core/decks/PairList.h"

#include "core/play/UserError.h"
#include "core/sheets/CleanWord.h"

#include <algorithm>
#include <optional>
#include <set>

namespace recre {
namespace {

std::optional<Flaw> flawOf(int row, const WordPair& raw, const WordPair& clean)
{
    using enum Flaw::Kind;
    for (const int card : {0, 1}) {
        const QString& word = card == 0 ? clean.left : clean.right;
        if (isGarbled(card == 0 ? raw.left : raw.right))
            return Flaw{Garbled, row, card, PairList::tr("caractère illisible")};
        if (word.isEmpty())
            return Flaw{MissingCard, row, card, PairList::tr("il manque une carte")};
        if (word.size() > Deck::maxWordLength)
            return Flaw{TooLong, row, card, PairList::tr("plus de %1 caractères").arg(Deck::maxWordLength)};
    }
    return std::nullopt;
}

} // namespace

PairList PairList::check(const std::vector<WordPair>& rows)
{
    PairList list;
    std::set<std::pair<QString, QString>> seen;
    for (int row = 0; row < std::ssize(rows); ++row) {
        const WordPair pair{cleanWord(rows[row].left), cleanWord(rows[row].right)};
        if (pair == WordPair{})
            continue;
        if (const std::optional<Flaw> flaw = flawOf(row, rows[row], pair))
            list.flaws.push_back(*flaw);
        else if (!seen.insert(std::minmax(pair.left, pair.right)).second)
            list.flaws.push_back({Flaw::Kind::Repeat, row, 1, tr("paire en double")});
        else
            list.pairs.push_back(pair);
    }
    return list;
}

void PairList::requireCount() const
{
    if (std::ssize(pairs) > Deck::maxPairs)
        throw UserError(tr("la liste dépasse la limite de %1 paires").arg(Deck::maxPairs));
    if (std::ssize(pairs) < Deck::minPairs) {
        const QString cause = pairs.empty() ? tr("la liste ne contient aucune paire, et il en faut au moins %1")
                                            : tr("la liste ne contient qu’une paire, et il en faut au moins %1");
        throw UserError(cause.arg(Deck::minPairs));
    }
}

QString PairList::lookalikeNote() const
{
    const int count = Deck{.kind = Deck::Kind::Pairs, .pairs = pairs}.pairCount();
    if (count == std::ssize(pairs))
        return {};
    return tr("Des paires ont un mot en commun, et ne seront jamais ensemble : une table en aura %1 au plus.")
        .arg(count);
}

} // namespace recre
