#pragma once

#include "core/games/quiz/AnswerMove.h"
#include "core/games/quiz/Round.h"
#include "core/play/TurnModel.h"

#include <set>

namespace recre::quiz {

/// An answer that has just been marked.
struct MarkedAnswer {
    int seat = 0;
    /// The question as it stood before the answer.
    Question question;
    /// The text of the move: the answerText() of a choice, or what was typed.
    QString given;
    Verdict verdict = Verdict::Wrong;
};

/// A quiz in progress: a Round for each seat. The seats take a question each in turn.
class Model : public TurnModel {
    Q_OBJECT

public:
    Model(const Game& game, const Setup& setup);

    const Options& options() const { return m_options; }
    const Round& round(int seat) const { return m_rounds.at(seat); }
    const Question& question() const { return round(m_seatToMove).question(); }
    /// The move for a text typed in the player's language.
    Move moveForTyped(const QString& typed) const;
    /// The first tries that tell what the seat knows. A right one tells nothing in an assisted game, or after another
    /// seat has had the same question.
    std::vector<FirstTry> telling(int seat) const;

    int seatToMove() const override { return m_seatToMove; }
    BotTask think(BotLevel level) const override;
    bool isOver() const override { return round(m_seatToMove).isOver(); }
    std::optional<int> winner() const override;
    std::vector<int> scores() const override;
    /// The question, and then each choice.
    QStringList rows() const override;
    Performance performance(int seat) const override;
    std::optional<StarScale> starScale() const override;
    std::chrono::nanoseconds moveDuration() const override { return std::chrono::milliseconds(1600); }

signals:
    void answered(const recre::quiz::MarkedAnswer& answer);
    /// The question has had its hint.
    void hinted();

protected:
    void reset() override;
    bool apply(Move move) override;
    bool hasHiddenCards() const override { return true; }

private:
    /// Notes that the other seats have seen the answer of a pair that the seat to move was asked.
    void noteShown(int pair);
    void passTurn();
    /// Throws a UserError.
    std::vector<Round> dealRounds() const;

    Options m_options;
    std::vector<Round> m_dealt;
    std::vector<Round> m_rounds;
    int m_seatToMove = 0;
    /// The seats and pairs of the questions whose answer another seat's turn gave away.
    std::set<std::pair<int, int>> m_shownByOthers;
};

} // namespace recre::quiz
