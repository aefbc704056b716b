#pragma once

#include "core/games/quiz/Marking.h"
#include "core/games/quiz/Options.h"

#include <deque>

namespace recre::quiz {

struct Question {
    /// An index into Deck::questions().
    int pair = 0;
    Face prompt;
    Face answer;
    /// Empty if the answer is to be typed. A hint takes two of them away.
    std::vector<Face> choices;
    /// Whether the pair was asked before in this round, so that it is practice.
    bool isRepeat = false;
    bool isHinted = false;
    /// Whether an answer was right but for its accents, so that this is the last try.
    bool wasAlmost = false;

    /// A word to write from memory: the prompt must be hidden before the player answers.
    bool isSpelling() const { return prompt.kind == Face::Kind::Text && prompt == answer; }
    /// The start of a typed answer, as a hint shows it.
    QString hintText() const;
};

/// What a first try says of a pair. Stored: the values may never change.
enum class Evidence : std::uint8_t {
    /// A wrong answer, no answer, or a hint.
    Missed,
    /// Right, but among fewer than four choices, or with the answer in view.
    Easy,
    Chosen,
    Typed
};

struct FirstTry {
    int pair = 0;
    Evidence evidence = Evidence::Missed;
    /// The shownText() of the choice, or what was typed. Empty for « je ne sais pas ».
    QString given;
    bool wasHinted = false;

    bool isRight() const { return evidence != Evidence::Missed; }
};

/// The questions of one seat. A pair that is missed comes back until it is right.
class Round {
public:
    /// `asked` are different indexes into `pairs`, in the order in which they come.
    Round(std::vector<FacePair> pairs, const std::vector<int>& asked, AnswerMode mode, Random random);

    /// The number of different pairs.
    int length() const { return m_length; }
    bool isOver() const { return m_queue.empty(); }
    /// Once the round is over, its last question.
    const Question& question() const { return m_question; }
    /// In the order of the questions.
    const std::vector<FirstTry>& firstTries() const { return m_firstTries; }
    /// The number of right first tries.
    int score() const;
    /// Whether a pair that was missed is still to come back.
    bool isWaiting(int pair) const { return std::ranges::count(m_queue, pair) > 0; }

    /// Takes the answerText() of a choice, a typed text, or an empty one. Empty, with nothing changed, for a text that
    /// is not among the choices.
    std::optional<Verdict> answer(const QString& text);
    /// False if the question has had its hint.
    bool takeHint();

private:
    QStringList rightForms() const;
    Evidence evidenceOfRightAnswer() const;
    void askNext();

    std::vector<FacePair> m_pairs;
    AnswerMode m_mode;
    Random m_random;
    int m_length;
    /// The pairs still to ask. The first is that of m_question.
    std::deque<int> m_queue;
    Question m_question;
    std::vector<FirstTry> m_firstTries;
};

} // namespace recre::quiz
