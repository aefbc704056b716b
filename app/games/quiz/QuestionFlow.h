#pragma once

#include "app/games/board/DelayedActions.h"
#include "app/games/quiz/QuestionPainter.h"
#include "core/games/quiz/Model.h"

#include <QDeadlineTimer>

namespace recre {
class Driver;
} // namespace recre

namespace recre::quiz {

class HeldDriver;

/// Decides which question or verdict is on show, and for how long. The model goes on at once after an answer, so this
/// keeps the answered question, and holds the computers meanwhile. The Scene draws what it says.
class QuestionFlow : public QObject {
    Q_OBJECT

public:
    explicit QuestionFlow(Model& model);

    /// Creates the driver. Without one, as in a replay, no question is for a person.
    Driver* takeControl();

    bool showsVerdict() const { return m_answered.has_value(); }
    /// The seat whose question is on show. During a verdict, the model's turn has already passed.
    int seat() const { return m_answered ? m_answered->seat : m_model.seatToMove(); }
    const Question& question() const { return m_answered ? m_answered->question : m_model.question(); }
    bool isSolved() const { return m_answered || m_model.isOver(); }
    bool isCorrecting() const { return m_answered && m_answered->verdict == Verdict::Wrong; }
    /// Whether the question on show is for a person at this window, and not for a computer or in a replay.
    bool isForPerson() const { return m_driver != nullptr && m_model.player(seat()).isPerson(); }
    /// Whether a word to spell is still in view.
    bool isStudying() const { return !isSolved() && question().isSpelling() && !m_isWordHidden; }
    bool takesAnswer() const { return isForPerson() && !m_model.isOver() && !isCorrecting() && !isStudying(); }
    /// Whether an answer was given so recently that Enter is likely a stray press.
    bool hasJustAnswered() const { return !m_strayKeys.hasExpired(); }
    /// The choices; for a typed answer that has been marked, what was typed and what is right.
    std::vector<Face> choices() const;
    ChoiceLook lookOf(const Face& choice) const;

    /// Plays the move. During a verdict, only goes on to the next question.
    void submit(Move move);
    void hideWord() { m_isWordHidden = true; }
    /// Ends the verdict, if there is one and the game is not over.
    void goOn();

signals:
    /// The answer lacked only accents, and the same question stays.
    void almostRight(int seat);
    void verdictShown(const recre::quiz::MarkedAnswer& answer);
    void nextQuestionShown();

private:
    void onAnswered(const MarkedAnswer& answer);
    void forgetVerdict();

    Model& m_model;
    HeldDriver* m_driver = nullptr;
    /// The answer whose verdict is on show.
    std::optional<MarkedAnswer> m_answered;
    bool m_isWordHidden = false;
    DelayedActions m_nextQuestion;
    QDeadlineTimer m_strayKeys;
};

} // namespace recre::quiz
