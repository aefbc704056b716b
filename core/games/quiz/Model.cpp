#include "core/games/quiz/Model.h"

#include "core/play/UserError.h"

#include <numeric>

namespace recre::quiz {

Model::Model(const Game& game, const Setup& setup)
    : TurnModel(game, setup), m_options(Options::fromJson(setup.options)), m_dealt(dealRounds()), m_rounds(m_dealt)
{
}

Move Model::moveForTyped(const QString& typed) const
{
    // A picture's name is translated, and a record must replay in any language.
    const Face& answer = question().answer;
    const QString name = shownText(answer);
    const bool isTranslation = answer.kind == Face::Kind::PictureName && name != answerText(answer) &&
                               mark(typed, acceptedForms(name) + acceptedForms(name.section(' ', 1))) == Verdict::Right;
    return moveOf(isTranslation ? answerText(answer)
                                : QString::fromUtf8(typed.simplified().left(maxAnswerLength).toUtf8()));
}

std::vector<FirstTry> Model::telling(int seat) const
{
    std::vector<FirstTry> tries;
    for (const FirstTry& first : round(seat).firstTries()) {
        if (!first.isRight() || !(record().assisted || m_shownByOthers.contains({seat, first.pair})))
            tries.push_back(first);
    }
    return tries;
}

BotTask Model::think(BotLevel level) const
{
    constexpr std::array percentKnown{50, 70, 85, 100};
    Random random = botRandom();
    const Question& asked = question();
    const bool knows = asked.isRepeat || random.chance(percentKnown.at(static_cast<std::size_t>(level)));
    std::vector<Face> wrong = asked.choices;
    std::erase(wrong, asked.answer);
    const Move move = moveOf(knows           ? answerText(asked.answer)
                             : wrong.empty() ? QString()
                                             : answerText(random.pick(wrong)));
    return [move](const Cancellation&) { return move; };
}

std::optional<int> Model::winner() const
{
    const std::vector<int> points = scores();
    const auto best = std::ranges::max_element(points);
    return isOver() && std::ranges::count(points, *best) == 1 ? std::optional(static_cast<int>(best - points.begin()))
                                                              : std::nullopt;
}

std::vector<int> Model::scores() const
{
    std::vector<int> points(m_rounds.size());
    std::ranges::transform(m_rounds, points.begin(), &Round::score);
    return points;
}

QStringList Model::rows() const
{
    if (isOver())
        return {};
    QStringList texts{answerText(question().prompt)};
    std::ranges::transform(question().choices, std::back_inserter(texts), answerText);
    return texts;
}

Performance Model::performance(int seat) const
{
    const int score = round(seat).score();
    if (const auto scale = starScale())
        return {Outcome::Won, score > 0 ? std::optional(score) : std::nullopt, scale->reachableStars()};
    return {.outcome = score < std::ranges::max(scores()) ? Outcome::Lost : outcomeOf(seat),
            .score = isLoneWinner(seat) ? std::optional(score) : std::nullopt};
}

std::optional<StarScale> Model::starScale() const
{
    if (setup().seatCount() > 1)
        return std::nullopt;
    const Round& own = round(0);
    const auto share = [&own](int percent) { return (own.length() * percent + 99) / 100; };
    const int missed = static_cast<int>(own.firstTries().size()) - own.score();
    return StarScale{share(90), share(60), own.length() - missed, record().assisted, Ranking::HighestWins};
}

void Model::reset()
{
    m_rounds = m_dealt;
    m_seatToMove = 0;
    m_shownByOthers.clear();
}

bool Model::apply(Move move)
{
    Round& current = m_rounds[m_seatToMove];
    if (move == hintMove) {
        if (!current.takeHint())
            return false;
        emit hinted();
        return true;
    }
    MarkedAnswer answer{m_seatToMove, current.question(), answerOf(move).value_or(QString())};
    const auto verdict =
        answerOf(move) && answer.given.size() <= maxAnswerLength ? current.answer(answer.given) : std::nullopt;
    if (!verdict)
        return false;
    answer.verdict = *verdict;
    if (verdict != Verdict::Almost) {
        noteShown(answer.question.pair);
        passTurn();
    }
    emit answered(answer);
    return true;
}

void Model::noteShown(int pair)
{
    for (int other = 0; other < setup().seatCount(); ++other) {
        if (other != m_seatToMove && m_options.deckOf(other).identity() == m_options.deckOf(m_seatToMove).identity() &&
            std::ranges::count(round(other).firstTries(), pair, &FirstTry::pair) == 0)
            m_shownByOthers.insert({other, pair});
    }
}

void Model::passTurn()
{
    for (int step = 1; step <= setup().seatCount(); ++step) {
        if (const int next = (m_seatToMove + step) % setup().seatCount(); !round(next).isOver()) {
            m_seatToMove = next;
            return;
        }
    }
}

std::vector<Round> Model::dealRounds() const
{
    std::vector<std::vector<FacePair>> decks;
    std::size_t length = Options::roundLength;
    for (int seat = 0; seat < setup().seatCount(); ++seat)
        length = std::min(length, decks.emplace_back(m_options.pairsOf(seat)).size());
    if (length < Deck::minPairs)
        throw UserError(tr("il faut au moins %1 paires pour un quiz").arg(Deck::minPairs));

    std::vector<Round> rounds;
    Random random(setup().seed);
    for (std::size_t seat = 0; std::vector<FacePair> & pairs : decks) {
        std::vector<int> asked = seat < m_options.rounds.size() ? m_options.rounds[seat] : std::vector<int>();
        Random own = random.fork();
        if (asked.empty()) {
            asked.resize(pairs.size());
            std::iota(asked.begin(), asked.end(), 0);
            own.shuffle(asked);
        }
        asked.resize(std::min(length, asked.size()));
        const std::set<int> different(asked.begin(), asked.end());
        if (different.size() < length || *different.begin() < 0 || *different.rbegin() >= std::ssize(pairs))
            JsonFields(setup().options).refuse("rounds");
        own.shuffle(asked);
        rounds.emplace_back(std::move(pairs), asked, m_options.answer, own);
        ++seat;
    }
    return rounds;
}

} // namespace recre::quiz
