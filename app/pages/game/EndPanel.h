#pragma once

#include "app/kit/theme/Glyph.h"
#include "app/pages/game/GamePresenter.h"

namespace recre {

class Button;
class Canvas;
class Label;
class Panel;
class ResultPicture;
class RewardCard;
class ScrollArea;

/// The result panel, which takes half of the GameArea: who won and why, the record, and buttons for what to do next.
class EndPanel : public QWidget {
    Q_OBJECT

public:
    EndPanel(Hue hue, Frontends frontends, Page& page, Services& services, QWidget* parent);

    /// Fills the panel. The session must have a summary().
    void present(const GamePresenter& presenter, const Status& status);
    /// Starts the animation of the crown or stars after `delay`. For a game that has just ended.
    void reveal(std::chrono::milliseconds delay);
    /// Clicks the main button, which leads to the next step if there is one, or else to another game.
    void pressMainButton();
    /// All the panel's texts, for screen readers.
    QStringList summary() const;

signals:
    /// Those who wait for a seat are to play.
    void nextTurnRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }

private:
    struct NextAction {
        QString label;
        std::function<void()> run;
        QIcon icon = glyphIcon(Glyph::Arrow);
    };

    /// What can follow this game, the likeliest first.
    std::vector<NextAction> nextActions(const GamePresenter& presenter);
    void showScores(const GamePresenter& presenter, const Status& status);
    void showButtons(const GamePresenter& presenter);
    void showRewards(const GamePresenter& presenter);
    void arrange();
    /// Puts the reward cards at the foot of `area`, and shortens it.
    void arrangeRewards(QRect& area);
    void arrangeWordless(QRect area);

    Page& m_page;
    Services& m_services;
    ResultPicture* m_podium;
    Canvas* m_title;
    Canvas* m_scores;
    Label* m_reason;
    Panel* m_highlightPanel;
    Label* m_highlight;
    Label* m_aside;
    ScrollArea* m_textArea;
    /// Indexed by seat. Those of guests and computers are hidden.
    std::array<RewardCard*, maxSeats> m_rewards{};
    Button* m_main;
    Button* m_second;
    Button* m_replay;
    /// What the main button does, and then the second.
    std::vector<NextAction> m_actions;
    bool m_isWordless = false;
};

} // namespace recre
