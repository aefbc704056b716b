#include "core/games/quiz/Round.h"

#include "core/games/quiz/Choices.h"

#include <QRegularExpression>

namespace recre::quiz {

QString Question::hintText() const
{
    const QString text = shownText(answer);
    qsizetype kept = text.size() / 2;
    kept -= kept > 0 && text[kept].isLowSurrogate() ? 1 : 0;
    return text.left(kept) + "…";
}

Round::Round(std::vector<FacePair> pairs, const std::vector<int>& asked, AnswerMode mode, Random random)
    : m_pairs(std::move(pairs)), m_mode(mode), m_random(random), m_length(static_cast<int>(asked.size())),
      m_queue(asked.begin(), asked.end())
{
    askNext();
}

int Round::score() const
{
    return static_cast<int>(std::ranges::count_if(m_firstTries, &FirstTry::isRight));
}

std::optional<Verdict> Round::answer(const QString& text)
{
    // A missed pair comes back after this many others, or else last.
    constexpr std::ptrdiff_t delay = 3;
    const bool isTyped = m_question.choices.empty();
    const auto choice = std::ranges::find(m_question.choices, text, answerText);
    if (!isTyped && !text.isEmpty() && choice == m_question.choices.end())
        return std::nullopt;
    Verdict verdict = isTyped                                 ? mark(text, rightForms())
                      : text == answerText(m_question.answer) ? Verdict::Right
                                                              : Verdict::Wrong;
    if (verdict == Verdict::Almost && !std::exchange(m_question.wasAlmost, true))
        return verdict;
    if (verdict == Verdict::Almost)
        verdict = Verdict::Wrong;

    const bool isKnown = verdict == Verdict::Right && !m_question.isHinted;
    if (!m_question.isRepeat)
        m_firstTries.push_back({m_question.pair, isKnown ? evidenceOfRightAnswer() : Evidence::Missed,
                                choice == m_question.choices.end() ? text : shownText(*choice), m_question.isHinted});
    m_queue.pop_front();
    // A hint on a pair that has come back is enough, or a child could be kept on it for ever.
    if (verdict == Verdict::Wrong || (m_question.isHinted && !m_question.isRepeat))
        m_queue.insert(m_queue.begin() + std::min(delay, std::ssize(m_queue)), m_question.pair);
    askNext();
    return verdict;
}

bool Round::takeHint()
{
    if (std::exchange(m_question.isHinted, true))
        return false;
    std::vector<Face>& choices = m_question.choices;
    while (choices.size() > 2) {
        if (const auto choice = choices.begin() + m_random.below(static_cast<int>(choices.size()));
            *choice != m_question.answer)
            choices.erase(choice);
    }
    return true;
}

QStringList Round::rightForms() const
{
    static const QRegularExpression article("^(?:le |la |les |l’)");
    QStringList forms;
    for (const Face& face : rightAnswers(m_pairs, m_question.pair)) {
        forms << acceptedForms(answerText(face));
        if (face.kind == Face::Kind::PictureName)
            forms << acceptedForms(answerText(face).remove(article));
    }
    return forms;
}

Evidence Round::evidenceOfRightAnswer() const
{
    if (m_question.choices.empty())
        return Evidence::Typed;
    return std::ssize(m_question.choices) < choiceCount || m_question.prompt == m_question.answer ? Evidence::Easy
                                                                                                  : Evidence::Chosen;
}

void Round::askNext()
{
    if (isOver())
        return;
    const int pair = m_queue.front();
    const auto& [prompt, answer] = m_pairs[pair];
    const bool isTyped = m_mode == AnswerMode::Typed && canBeTyped(answer);
    m_question = {pair, prompt, answer, isTyped ? std::vector<Face>() : choicesFor(m_pairs, pair, m_random.fork()),
                  std::ranges::count(m_firstTries, pair, &FirstTry::pair) > 0};
}

} // namespace recre::quiz
