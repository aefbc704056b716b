#pragma once

#include "app/kit/theme/Tween.h"
#include "app/pages/game/Footer.h"
#include "app/pages/game/GamePresenter.h"
#include "app/pages/game/StagePlan.h"

#include <QPointer>

namespace recre {

class BoardFrame;
class BoardView;
class EndPanel;
class SeatCard;

/// All that is under a game's bar: the board between the seats' cards, or beside the result, and a line or two below.
class Stage : public QWidget {
    Q_OBJECT

public:
    /// `controls` are those of a replay, if it is one.
    Stage(Hue hue, Page& page, Services& services, QWidget* controls);

    BoardView& view() const;
    EndPanel& endPanel() const { return *m_end; }

    /// Shows a session's scene, and what stays the same all through its game.
    void brief(GamePresenter& presenter);
    void refresh();

    /// What it shows, in sentences for a screen reader.
    const QStringList& facts() const { return m_facts; }
    const std::optional<QString>& code() const { return m_gameCode; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void arrange();
    /// Of a lone card, above its notes.
    int leastCardHeight() const;
    void placeSeats();
    /// The ending: the last move stays on show, then the board slides aside, then the result unrolls.
    void slide();
    void unroll();
    bool showsResult() const { return m_isOver && m_slide.value() > 0; }
    void sendPrize(int seat, const QRectF& place, const Drawing& prize);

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
    /// The most on one card.
    int m_keyClusters = 0;
    bool m_isOver = false;
    bool m_isCelebrationDue = false;
    StagePlan m_plan;
    QPoint m_slideFrom;
    Tween m_slide{[this] { slide(); }};
    Tween m_unrolling{[this] { unroll(); }};
};

} // namespace recre
