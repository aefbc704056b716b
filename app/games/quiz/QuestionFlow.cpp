#include "app/games/quiz/QuestionFlow.h"

#include "app/games/quiz/HeldDriver.h"

namespace recre::quiz {

using namespace std::chrono_literals;

QuestionFlow::QuestionFlow(Model& model) : m_model(model)
{
    connect(&model, &Model::answered, this, &QuestionFlow::onAnswered);
    connect(&model, &Model::hinted, this, &QuestionFlow::forgetVerdict);
    connect(&model, &GameModel::rebuilt, this, &QuestionFlow::forgetVerdict);
}

Driver* QuestionFlow::takeControl()
{
    m_driver = new HeldDriver(m_model, this);
    return m_driver;
}

std::vector<Face> QuestionFlow::choices() const
{
    if (isStudying())
        return {};
    if (!question().choices.empty() || takesAnswer())
        return question().choices;
    if (!isSolved())
        return {textFace("…")};
    if (isCorrecting() && !m_answered->given.isEmpty())
        return {textFace(m_answered->given), question().answer};
    return {question().answer};
}

ChoiceLook QuestionFlow::lookOf(const Face& choice) const
{
    if (!isSolved())
        return ChoiceLook::Open;
    if (choice == question().answer)
        return ChoiceLook::Right;
    return isCorrecting() && answerText(choice) == m_answered->given ? ChoiceLook::Mistaken : ChoiceLook::Dimmed;
}

void QuestionFlow::submit(Move move)
{
    if (m_answered)
        goOn();
    else if (m_driver != nullptr)
        m_driver->submit(move);
}

void QuestionFlow::goOn()
{
    if (!m_answered || m_model.isOver())
        return;
    forgetVerdict();
    emit nextQuestionShown();
}

void QuestionFlow::onAnswered(const MarkedAnswer& answer)
{
    m_nextQuestion.cancel();
    m_isWordHidden = answer.verdict == Verdict::Almost;
    if (answer.verdict == Verdict::Almost) {
        m_answered.reset();
        emit almostRight(answer.seat);
        return;
    }
    m_answered = answer;
    m_strayKeys.setRemainingTime(900ms);
    if (m_driver != nullptr)
        m_driver->setHeld(true);
    emit verdictShown(answer);
    // A person reads a correction at leisure; any other verdict gives way by itself.
    if (!m_model.isOver() && !(isCorrecting() && isForPerson()))
        m_nextQuestion.add(isForPerson() ? 550ms : 900ms, [this] { goOn(); });
}

void QuestionFlow::forgetVerdict()
{
    m_nextQuestion.cancel();
    m_answered.reset();
    if (m_driver != nullptr)
        m_driver->setHeld(false);
}

} // namespace recre::quiz
