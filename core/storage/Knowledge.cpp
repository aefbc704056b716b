#include "core/storage/Knowledge.h"

#include <numeric>

namespace recre {

void PairKnowledge::add(quiz::Evidence evidence, QDate day)
{
    constexpr std::array worth{0, 0, 1, 2};
    m_reviews += state() == PairState::Known && day > m_lastAsked ? 1 : 0;
    m_lastAsked = day;
    m_wasRight = evidence != quiz::Evidence::Missed;
    m_points += worth.at(static_cast<std::size_t>(evidence));
    if (!m_wasRight)
        m_points = m_reviews = 0;
}

PairState PairKnowledge::state() const
{
    constexpr int pointsToKnow = 3;
    if (!m_wasRight)
        return m_lastAsked.isValid() ? PairState::ToReview : PairState::Unseen;
    return m_points >= pointsToKnow ? PairState::Known : PairState::UnderWay;
}

QDate PairKnowledge::dueOn() const
{
    constexpr std::array intervals{1, 3, 7, 21};
    return m_lastAsked.addDays(intervals.at(std::min<std::size_t>(m_reviews, intervals.size() - 1)));
}

int DeckKnowledge::count(PairState state) const
{
    return static_cast<int>(std::ranges::count(pairs | std::views::values, state, &PairKnowledge::state));
}

std::vector<int> chooseRound(const DeckKnowledge& knowledge, int pairCount, QDate today, Random random)
{
    enum class Need : std::uint8_t { ToReview, UnderWay, Due, New, None };
    const auto rankOf = [&](int pair) -> std::pair<Need, QDate> {
        const PairState state = knowledge.stateOf(pair);
        if (state == PairState::Unseen)
            return {Need::New, {}};
        const PairKnowledge& known = knowledge.pairs.at(pair);
        if (state == PairState::Known)
            return {known.dueOn() <= today ? Need::Due : Need::None, known.dueOn()};
        return {state == PairState::ToReview ? Need::ToReview : Need::UnderWay, known.lastAsked()};
    };
    std::vector<int> pairs(pairCount);
    std::iota(pairs.begin(), pairs.end(), 0);
    random.shuffle(pairs);
    std::ranges::stable_sort(pairs, {}, rankOf);

    // Pairs that stay under way, or that are due, must not keep every new one out.
    constexpr std::ptrdiff_t newPairsKept = 2;
    const auto firstNew = std::ranges::find(pairs, Need::New, [&](int pair) { return rankOf(pair).first; });
    const std::ptrdiff_t place =
        std::max<std::ptrdiff_t>(knowledge.count(PairState::ToReview), quiz::Options::roundLength - newPairsKept);
    if (firstNew - pairs.begin() > place)
        std::rotate(pairs.begin() + place, firstNew, firstNew + std::min(newPairsKept, pairs.end() - firstNew));
    pairs.resize(std::min(pairCount, quiz::Options::roundLength));
    return pairs;
}

} // namespace recre
