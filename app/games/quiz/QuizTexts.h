#pragma once

#include "app/games/frontend/GameTexts.h"
#include "app/games/quiz/Scene.h"

namespace recre::quiz {

/// The quiz's goal, scores, verdicts, ending and hints, created by QuizFrontend.
class QuizTexts : public GameTexts {
    Q_OBJECT

public:
    QuizTexts(Model& model, Scene& scene, Services& services);

    GameInfo gameInfo() const override;
    Status status() const override;
    Ending ending() const override;
    void begin() override;
    bool offersHints() const override { return true; }
    bool isHintAMove() const override { return true; }
    void giveHint() override { m_scene.takeHint(); }

private:
    void onAnswered(const MarkedAnswer& answer);
    /// Shows the hint that the question has had, if any.
    void showHint();

    Model& m_model;
    Scene& m_scene;
    /// Who was playing alone at the start, and how much of the deck they knew.
    std::optional<ProfileId> m_pupil;
    QString m_known;
};

} // namespace recre::quiz
