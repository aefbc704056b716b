#pragma once

#include "app/games/board/GameScene.h"
#include "app/games/board/HandItem.h"
#include "app/games/board/PieceItem.h"
#include "app/games/quiz/Controls.h"
#include "app/games/quiz/QuestionFlow.h"

#include <QPointer>

namespace recre::quiz {

/// Draws the quiz's progress, and the question or verdict that its QuestionFlow has on show. Created by QuizFrontend.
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
    bool awaitsAnyone() const override { return m_flow.showsVerdict(); }

    int shownSeat() const { return m_flow.seat(); }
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
    bool isForSmallChild() const { return std::ranges::count(smallChildSeats(), shownSeat()) > 0; }
    QString remark() const;

    PieceItem* addPiece(Drawing drawing);
    void drawQuestion(QPainter& painter, const QRectF& rect) const;
    void drawDot(QPainter& painter, const QRectF& rect, int index) const;
    void drawRemark(QPainter& painter, const QRectF& rect) const;
    void placeControls();
    void showHand();

    void choose(int index);
    void takeStep();
    void onAlmostRight(int seat);
    void onVerdictShown(const MarkedAnswer& answer);
    void cheer(const MarkedAnswer& answer);
    void animateVerdict();
    void onNextQuestionShown();
    void bringInChoices();
    void sayWord();

    Model& m_model;
    Photos m_photos;
    /// Connected to the model before the scene is, so that it is up to date when the scene draws.
    QuestionFlow m_flow;
    QPointer<Controls> m_controls;
    Layout m_layout;
    std::vector<Face> m_shownChoices;
    QFont m_choiceFont;
    DrawnItem* m_card;
    PieceItem* m_question;
    PieceItem* m_remark;
    std::array<PieceItem*, choiceCount> m_choices{};
    std::array<PieceItem*, Options::roundLength> m_dots{};
    HandItem* m_hand;
};

} // namespace recre::quiz
