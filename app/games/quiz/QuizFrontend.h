#pragma once

#include "app/games/frontend/Frontend.h"

namespace recre::quiz {

class QuizFrontend : public Frontend {
    Q_DECLARE_TR_FUNCTIONS(QuizFrontend)

public:
    const Game& game() const override;
    Description description() const override;
    Help help() const override;
    void paintCover(QPainter& painter, const QRectF& rect) const override;
    QString progressText(const Standings& standings) const override;
    Setup upToDate(const Setup& last, Services& services) const override;
    Chooser* createChooser(Services& services, TopBar& bar) const override;
    Presentation present(GameModel& model, Services& services) const override;
};

} // namespace recre::quiz
