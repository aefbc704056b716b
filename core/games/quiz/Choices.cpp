#include "core/games/quiz/Choices.h"

#include "core/games/quiz/Marking.h"

#include <QSet>

#include <numeric>

namespace recre::quiz {
namespace {

std::optional<double> numberIn(const Face& face)
{
    bool isNumber = false;
    const double number = answerText(face).replace(',', '.').remove(' ').toDouble(&isNumber);
    return isNumber && std::isfinite(number) && face.kind != Face::Kind::Photo ? std::optional(number) : std::nullopt;
}

/// What makes two answers the same to a player. Capitals and small letters are not.
QStringList meaningsOf(const Face& face)
{
    return face.kind == Face::Kind::Text ? acceptedForms(answerText(face)) : QStringList{answerText(face)};
}

/// Answers of the deck that are all different, and of which none is right for the question of `pair`. Of a large deck,
/// a sample.
std::vector<Face> wrongAnswers(std::span<const FacePair> pairs, int pair, Random& random)
{
    constexpr std::size_t sampleSize = 100;
    const std::vector<Face> right = rightAnswers(pairs, pair);
    QSet<QString> taken;
    const auto take = [&taken](const Face& face) {
        const QStringList meanings = meaningsOf(face);
        const bool isNew =
            std::ranges::none_of(meanings, [&taken](const QString& meaning) { return taken.contains(meaning); });
        taken += QSet(meanings.begin(), meanings.end());
        return isNew;
    };
    std::ranges::for_each(right | std::views::take(sampleSize), take);

    std::vector<int> order(pairs.size());
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(order);
    std::vector<Face> wrong;
    for (const int other : order | std::views::take(sampleSize)) {
        if (const Face& answer = pairs[other][1]; std::ranges::count(right, answer) == 0 && take(answer))
            wrong.push_back(answer);
    }
    return wrong;
}

/// The three numbers next to the right one. It is as often the smallest or the largest as in the middle.
std::vector<Face> neighboursOf(const Face& right, std::vector<Face> numbers, Random& random)
{
    constexpr int count = choiceCount - 1;
    std::ranges::stable_sort(numbers, {}, numberIn);
    const auto below =
        static_cast<int>(std::ranges::lower_bound(numbers, numberIn(right), {}, numberIn) - numbers.begin());
    const int first = std::clamp(below - random.below(choiceCount), 0, static_cast<int>(numbers.size()) - count);
    return {numbers.begin() + first, numbers.begin() + first + count};
}

/// Low for texts of the same build: as many words, the same article, a like length, the same first or last letters.
int unlikeness(const QString& one, const QString& other)
{
    const auto differ = [](const QString& left, const QString& right) { return left == right ? 0 : 1; };
    const bool haveArticles = one.contains(' ') && other.contains(' ');
    return static_cast<int>(4 * std::abs(one.count(' ') - other.count(' ')) + std::abs(one.size() - other.size())) +
           (haveArticles ? 3 * differ(one.section(' ', 0, 0), other.section(' ', 0, 0)) : 0) +
           2 * differ(one.left(1), other.left(1)) + differ(one.right(2), other.right(2)) +
           (one.front().isDigit() == other.front().isDigit() ? 0 : 8);
}

} // namespace

std::vector<Face> rightAnswers(std::span<const FacePair> pairs, int pair)
{
    std::vector<Face> answers{pairs[pair][1]};
    for (const auto& [question, answer] : pairs) {
        if (question == pairs[pair][0] && answer != answers.front())
            answers.push_back(answer);
    }
    return answers;
}

std::vector<Face> choicesFor(std::span<const FacePair> pairs, int pair, Random random)
{
    const Face& right = pairs[pair][1];
    std::vector<Face> wrong = wrongAnswers(pairs, pair, random);
    const auto hasNumber = [](const Face& face) { return numberIn(face).has_value(); };
    if (hasNumber(right) && std::ranges::count_if(wrong, hasNumber) >= choiceCount - 1) {
        std::erase_if(wrong, std::not_fn(hasNumber));
        wrong = neighboursOf(right, wrong, random);
    } else {
        // Any three of the closest few, so that a question does not always have the same company.
        std::ranges::stable_sort(
            wrong, {}, [text = answerText(right)](const Face& face) { return unlikeness(text, answerText(face)); });
        wrong.resize(std::min<std::size_t>(wrong.size(), choiceCount + 1));
        random.shuffle(wrong);
        wrong.resize(std::min<std::size_t>(wrong.size(), choiceCount - 1));
    }
    wrong.push_back(right);
    random.shuffle(wrong);
    return wrong;
}

} // namespace recre::quiz
