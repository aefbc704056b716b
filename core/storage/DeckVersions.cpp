#include "core/storage/DeckVersions.h"

#include "core/play/UserError.h"

#include <QHash>

namespace recre::storage {
namespace {

using Cards = std::vector<std::pair<QString, QString>>;

Cards cardsOf(const Deck& deck)
{
    Cards cards;
    for (const auto& [question, answer] : deck.questions())
        cards.emplace_back(question.text, answer.text);
    return cards;
}

/// For each earlier pair, the index of the same one among the later pairs, or -1.
std::vector<int> matchPairs(const Cards& earlier, const Cards& later)
{
    QHash<std::pair<QString, QString>, int> unmatched;
    for (int index = 0; const auto& pair : later)
        unmatched[pair] = index++;
    std::vector<int> indexes(earlier.size());
    std::ranges::transform(earlier, indexes.begin(),
                           [&unmatched](const auto& pair) { return unmatched.value(pair, -1); });
    for (const auto& pair : earlier)
        unmatched.remove(pair);

    // Among the pairs that have changed, a card that only one has on either side links the two.
    for (const auto card : {&Cards::value_type::first, &Cards::value_type::second}) {
        QHash<QString, std::array<std::vector<int>, 2>> holders;
        for (int index = 0; index < std::ssize(earlier); ++index) {
            if (indexes[index] < 0)
                holders[earlier[index].*card][0].push_back(index);
        }
        for (const int index : std::as_const(unmatched))
            holders[later[index].*card][1].push_back(index);
        for (const auto& [old, corrected] : std::as_const(holders)) {
            if (old.size() == 1 && corrected.size() == 1) {
                indexes[old.front()] = corrected.front();
                unmatched.remove(later[corrected.front()]);
            }
        }
    }
    return indexes;
}

} // namespace

DeckVersions::DeckVersions(Connection& sql, const Deck& present)
    : m_pairCount(static_cast<int>(present.questions().size()))
{
    if (!present.isPersonal())
        return;
    const Cards presentCards = cardsOf(present);
    // Newest first: a pair whose two cards were corrected in turn is found through the version in between.
    Cards laterCards;
    std::vector<int> laterIndexes;
    for (Rows rows = sql.run(
             "SELECT DISTINCT material FROM tries WHERE deck = ? AND material IS NOT NULL ORDER BY material DESC",
             {present.identity()});
         rows.next();) {
        const auto version = rows.id<MaterialId>();
        Cards cards;
        try {
            cards = cardsOf(read(sql, present.identity(), version));
        } catch (const UserError&) {
            // The cards are damaged, so their tries are left out.
            continue;
        }
        std::vector<int> indexes = matchPairs(cards, presentCards);
        const std::vector<int> inLater = matchPairs(cards, laterCards);
        for (std::size_t pair = 0; pair < indexes.size(); ++pair) {
            if (indexes[pair] < 0 && inLater[pair] >= 0)
                indexes[pair] = laterIndexes[inLater[pair]];
        }
        m_indexes[version] = laterIndexes = indexes;
        laterCards = std::move(cards);
    }
}

std::optional<int> DeckVersions::find(std::optional<MaterialId> version, int pair) const
{
    if (!version)
        return pair < m_pairCount ? std::optional(pair) : std::nullopt;
    const auto found = m_indexes.find(*version);
    const int index = found != m_indexes.end() && pair < std::ssize(found->second) ? found->second[pair] : -1;
    return index >= 0 ? std::optional(index) : std::nullopt;
}

std::optional<MaterialId> DeckVersions::store(Connection& sql, const Deck& deck)
{
    QJsonObject cards = deck.toJson();
    for (const char* key : {"deck", "name", "key", "whole"})
        cards.remove(key);
    return deck.isPersonal() ? std::optional(storeMaterial(sql, cards)) : std::nullopt;
}

Deck DeckVersions::read(Connection& sql, const QString& identity, std::optional<MaterialId> version)
{
    QJsonObject json = version ? readMaterial(sql, *version) : QJsonObject();
    insertAll(
        json,
        {{"deck", identity.section('/', 0, 0)}, {"name", identity.section('/', 1)}, {"key", identity.section('/', 1)}});
    return Deck::fromJson(json);
}

} // namespace recre::storage
