#pragma once

#include "app/games/board/DelayedActions.h"
#include "app/games/board/GameScene.h"
#include "app/games/board/HandItem.h"
#include "app/games/board/PieceItem.h"
#include "app/games/quiz/Controls.h"
#include "app/games/quiz/QuestionPainter.h"
#include "core/games/quiz/Model.h"

#include <QDeadlineTimer>
#include <QPointer>

namespace recre::quiz {

class HeldDriver;

/// Draws the quiz's question, choices and progress, and shows the verdict on each answer. Created by QuizFrontend.
class Scene : public GameScene {
    Q_OBJECT

public:
    Scene(Model& model, Services& services);

    Driver* takeControl() override;
    QWidget* createControls(QGraphicsView& view) override;
    Material material() const override { return Material::Blotter; }
    QSizeF extentIn(QSizeF room) const override;
    std::chrono::milliseconds finaleTime() const override;
    bool act(const Intent& intent) override;
    bool awaitsAnyone() const override { return m_answered.has_value(); }

    /// The seat whose question is on show. During a verdict, the model's turn has already passed.
    int shownSeat() const { return m_answered ? m_answered->seat : m_model.seatToMove(); }
    /// The question on show, in words.
    QString questionText() const;
    std::optional<ProfileId> profileOf(int seat) const;
    /// Plays the hint's move. During a verdict, only goes on to the next question.
    void takeHint();

signals:
    /// Another question, or a verdict, is on show.
    void shownChanged();

protected:
    void layOut() override;

private:
    const Question& shownQuestion() const { return m_answered ? m_answered->question : m_model.question(); }
    bool isSolved() const { return m_answered || m_model.isOver(); }
    bool isCorrecting() const { return m_answered && m_answered->verdict == Verdict::Wrong; }
    /// Whether the question on show is for a person at this window, and not for a computer or in a replay.
    bool isForPerson() const { return m_driver != nullptr && m_model.player(shownSeat()).isPerson(); }
    bool isForSmallChild() const { return std::ranges::count(smallChildSeats(), shownSeat()) > 0; }
    /// Whether a word to spell is still in view.
    bool isStudying() const { return !isSolved() && shownQuestion().isSpelling() && !m_isWordHidden; }
    bool takesAnswer() const { return isForPerson() && !m_model.isOver() && !isCorrecting() && !isStudying(); }
    /// The choices; for a typed answer that has been marked, what was typed and what is right.
    std::vector<Face> shownChoices() const;
    ChoiceLook lookOf(const Face& choice) const;
    QString remark() const;

    PieceItem* addPiece(Drawing drawing);
    void drawQuestion(QPainter& painter, const QRectF& rect) const;
    void drawDot(QPainter& painter, const QRectF& rect, int index) const;
    void drawRemark(QPainter& painter, const QRectF& rect) const;
    void placeControls();
    void showHand();

    void submit(Move move);
    void choose(int index);
    void takeStep();
    void onAnswered(const Answered& answer);
    void cheer(const Answered& answer);
    void animateVerdict();
    /// Ends the verdict, and brings in the next question.
    void goOn();
    void forgetVerdict();
    void bringInChoices();
    void sayWord();

    Model& m_model;
    Photos m_photos;
    HeldDriver* m_driver = nullptr;
    QPointer<Controls> m_controls;
    Layout m_layout;
    /// The answer whose verdict is on show.
    std::optional<Answered> m_answered;
    bool m_isWordHidden = false;
    std::vector<Face> m_shownChoices;
    QFont m_choiceFont;
    DrawnItem* m_card;
    PieceItem* m_question;
    PieceItem* m_remark;
    std::array<PieceItem*, choiceCount> m_choices{};
    std::array<PieceItem*, Options::roundLength> m_dots{};
    HandItem* m_hand;
    DelayedActions m_nextQuestion;
    /// Until it expires, Enter is taken for a stray press after the last answer.
    QDeadlineTimer m_strayKeys;
};

} // namespace recre::quiz
