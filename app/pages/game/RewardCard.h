#pragma once

#include "app/games/frontend/Frontend.h"
#include "app/kit/theme/Tween.h"
#include "app/kit/widgets/Tile.h"

namespace recre {

/// What a game has earned one profile, on the EndPanel: its stars and the way to the next treasure, or new treasures,
/// which a click puts on.
class RewardCard : public Tile {
    Q_OBJECT

public:
    /// How the card says whose it is, and what it holds.
    struct Style {
        bool showsFace = false;
        bool isWordless = false;
    };

    RewardCard(Frontends frontends, Services& services, QWidget* parent);

    void present(const Profile& profile, const Reward& reward, Style style);
    /// After `delay`, fills the bar or makes the treasures pop out.
    void reveal(std::chrono::milliseconds delay) { m_arrival.start(std::chrono::milliseconds(450), delay); }
    bool hasTreasures() const { return !m_reward.treasures.empty(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool isWorn() const;
    QString treasuresText() const;
    QString progressText() const;
    void onArrivalChanged();
    void paintProgress(QPainter& painter, QRectF area) const;
    void paintTreasures(QPainter& painter, QRectF area) const;

    Frontends m_frontends;
    Services& m_services;
    Profile m_profile;
    Reward m_reward;
    Style m_style;
    Tween m_arrival{[this] { onArrivalChanged(); }};
};

} // namespace recre
