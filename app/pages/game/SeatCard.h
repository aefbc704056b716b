#pragma once

#include "app/kit/theme/Reaction.h"
#include "app/kit/widgets/Button.h"
#include "app/pages/game/GamePresenter.h"
#include "app/pages/game/SeatLayout.h"

namespace recre {

class Keycaps;
class SeatMenu;

/// A player's card on the GameArea: portrait, name, score, winnings and keys, in their colour. With several seats, a
/// click opens its SeatMenu.
class SeatCard : public Button {
    Q_OBJECT

public:
    /// The margin, in ems, on the board's side of the card, for the arrow that shows whose turn it is.
    static constexpr qreal pointerRoom = 1;

    SeatCard(int seat, Page& page, Services& services, QWidget* parent);

    /// Sets what stays the same all through a game.
    void brief(GamePresenter& presenter, Steering steering);
    int keyClusters() const { return m_keyClusters; }
    /// Updates the card. Called at every move and every second, so it repaints only what has changed.
    void refresh(const GameModel& model, SeatLine line, const SeatLayout::Parts& parts);
    /// Shows that expression on the portrait for a moment.
    void react(Expression expression) { m_reaction.start(expression); }
    /// Sets the geometry, including pointerRoom. `facing` is the card's edge that is next to the board.
    void place(const QRect& geometry, Qt::Edge facing);
    /// The area of the card on which a FlyingPrize lands.
    QRectF winningsRect() const { return m_layout.winnings; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Stars {
        int reachableStars = 0;
        QString condition;

        friend bool operator==(const Stars&, const Stars&) = default;
    };

    static std::optional<Stars> starsOf(const GameModel& model);
    Expression expressionIn(const GameModel& model) const;
    QRectF cardRect() const;
    void layOut();
    void paintFrame(QPainter& painter) const;
    void paintHead(QPainter& painter) const;
    void paintName(QPainter& painter) const;
    void paintTurnBadge(QPainter& painter) const;
    void paintCounters(QPainter& painter) const;
    void paintWinnings(QPainter& painter) const;

    int m_seat;
    SeatMenu* m_menu;
    Keycaps* m_keycaps;
    Qt::Edge m_facing = Qt::RightEdge;
    ParticipantLabel m_participant;
    bool m_isPerson = true;
    bool m_isWordless = false;
    std::optional<Pad> m_pad;
    int m_keyClusters = 0;
    SeatLine m_line;
    std::optional<Stars> m_stars;
    SeatLayout::Parts m_parts;
    SeatLayout m_layout;
    /// The portrait's expression between two reactions.
    Expression m_expression = Expression::Waiting;
    Reaction m_reaction{[this] { update(m_layout.face.toAlignedRect()); }};
    Tween m_turnBadgeAnimation{[this] { update(m_layout.turnBadge.toAlignedRect()); }};
    Tween m_prizeDelay{[this] { update(m_layout.winnings.toAlignedRect()); }};
};

} // namespace recre
