#pragma once

#include "app/kit/theme/Tween.h"
#include "app/pages/game/Footer.h"
#include "app/pages/game/GameAreaLayout.h"
#include "app/pages/game/GamePresenter.h"

#include <QPointer>

namespace recre {

class BoardFrame;
class BoardView;
class EndPanel;
class SeatCard;

/// Everything below GamePage's top bar: the board, the seat cards or the end panel, and the footer.
class GameArea : public QWidget {
    Q_OBJECT

public:
    /// `controls` is the ReplayBar of a replay, or null.
    GameArea(Hue hue, Frontends frontends, Page& page, Services& services, QWidget* controls);

    BoardView& view() const;
    EndPanel& endPanel() const { return *m_end; }

    /// Shows a session's scene, and what stays the same all through its game.
    void brief(GamePresenter& presenter);
    void refresh();

    /// What the game area shows, in sentences for a screen reader.
    const QStringList& facts() const { return m_facts; }
    const std::optional<QString>& code() const { return m_gameCode; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void arrange();
    /// The minimum height of a lone player's card, above the notes.
    int leastCardHeight() const;
    void placeSeats();
    /// The steps of the end animation: after a pause on the last move, the board slides aside, then the result appears.
    void slide();
    void updateResultMask();
    bool showsResult() const { return m_isOver && m_slide.value() > 0; }
    void animatePrize(int seat, const QRectF& place, const Drawing& prize);

    Page& m_page;
    QPointer<GamePresenter> m_presenter;
    BoardFrame* m_board;
    QWidget* m_controls;
    std::array<SeatCard*, maxSeats> m_seats{};
    Notes* m_notes;
    Prompt* m_prompt;
    Footer m_footer;
    EndPanel* m_end;
    QString m_goalText;
    std::optional<QString> m_gameCode;
    QStringList m_facts;
    /// Each SeatLine::start.
    std::vector<std::optional<QPointF>> m_starts;
    /// The largest number of key clusters on any one card.
    int m_keyClusters = 0;
    bool m_isOver = false;
    /// What is to be celebrated once the result appears.
    Celebration m_dueCelebration = Celebration::None;
    GameAreaLayout m_plan;
    QPoint m_slideFrom;
    Tween m_slide{[this] { slide(); }};
    Tween m_resultReveal{[this] { updateResultMask(); }};
};

} // namespace recre
