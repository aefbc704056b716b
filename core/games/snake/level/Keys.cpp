#include "core/games/snake/level/Keys.h"

#include <QStringList>

#include <algorithm>
#include <numeric>
#include <span>

namespace recre::snake {
namespace {

template <typename Meaning>
using Word = std::pair<QStringView, Meaning>;

constexpr auto aliases = std::to_array<Word<Key>>(
    {{u"fruit", Key::Food}, {u"foods", Key::Food}, {u"title", Key::Name}, {u"nom", Key::Name}});

/// Words that only lead to a suggestion and are not aliases: their values may mean something else, as a speed does.
constexpr auto nearMeanings = std::to_array<Word<Key>>({
    {u"titre", Key::Name},
    {u"size", Key::Dimensions},
    {u"taille", Key::Dimensions},
    {u"grille", Key::Dimensions},
    {u"grid", Key::Dimensions},
    {u"width", Key::Dimensions},
    {u"height", Key::Dimensions},
    {u"speed", Key::Delay},
    {u"vitesse", Key::Delay},
    {u"murs", Key::Walls},
    {u"obstacles", Key::Walls},
    {u"glace", Key::Ice},
    {u"pommes", Key::Food},
    {u"apples", Key::Food},
    {u"nourriture", Key::Food},
    {u"serpent", Key::Snake},
    {u"tête", Key::Head},
    {u"objectif", Key::Goal},
});

constexpr auto directionWords = std::to_array<Word<Direction>>({
    {u"up", Direction::Up},
    {u"top", Direction::Up},
    {u"haut", Direction::Up},
    {u"down", Direction::Down},
    {u"bottom", Direction::Down},
    {u"bas", Direction::Down},
    {u"left", Direction::Left},
    {u"gauche", Direction::Left},
    {u"right", Direction::Right},
    {u"droite", Direction::Right},
});

template <typename Meaning>
std::optional<Meaning> lookUp(QStringView word, std::span<const Word<Meaning>> words)
{
    for (const auto& [known, meaning] : words) {
        if (known.size() == word.size() && known.compare(word, Qt::CaseInsensitive) == 0)
            return meaning;
    }
    return std::nullopt;
}

std::span<const Word<Key>> keyWords()
{
    static const QStringList ids(keyIds.begin(), keyIds.end());
    static const auto words = [] {
        std::vector<Word<Key>> all(aliases.begin(), aliases.end());
        for (qsizetype i = 0; i < ids.size(); ++i)
            all.emplace_back(ids[i], static_cast<Key>(i));
        return all;
    }();
    return words;
}

/// How many letters must be added, removed or changed, whatever their case.
int editDistance(QStringView from, QStringView to)
{
    std::vector<int> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        int diagonal = row[0]++;
        for (qsizetype i = 0; i < to.size(); ++i) {
            const int changed = diagonal + (letter.toLower() == to[i].toLower() ? 0 : 1);
            diagonal = std::exchange(row[i + 1], std::min({changed, row[i] + 1, row[i + 1] + 1}));
        }
    }
    return row.back();
}

} // namespace

std::optional<Key> keyNamed(QStringView word)
{
    return lookUp(word.trimmed(), keyWords());
}

std::optional<Key> keyResembling(QStringView word)
{
    constexpr int longestWord = 20;
    if (word.size() > longestWord)
        return std::nullopt;
    std::optional<Key> nearest;
    int distanceToBeat = word.size() < 5 ? 2 : 3;
    for (const auto words : {keyWords(), std::span<const Word<Key>>(nearMeanings)}) {
        for (const auto& [known, key] : words) {
            if (const int distance = editDistance(word, known); distance < distanceToBeat) {
                distanceToBeat = distance;
                nearest = key;
            }
        }
    }
    return nearest;
}

std::optional<Direction> directionNamed(QStringView word)
{
    return lookUp<Direction>(word.trimmed(), directionWords);
}

} // namespace recre::snake
