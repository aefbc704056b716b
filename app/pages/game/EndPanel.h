#pragma once

#include "app/pages/game/GamePresenter.h"

namespace recre {

class Button;
class Canvas;
class Label;
class Panel;
class Podium;
class ScrollArea;

/// Who won and why, how that compares with the record, and what to do next. It takes half of the stage.
class EndPanel : public QWidget {
    Q_OBJECT

public:
    EndPanel(Hue hue, Page& page, Services& services, QWidget* parent);

    /// For a session that has a verdict.
    void present(const GamePresenter& presenter, const Status& status);
    /// When the game has just ended.
    void reveal(std::chrono::milliseconds delay);
    /// The next step if there is one, else another game.
    void pressMainButton();
    /// All of it, for screen readers.
    QStringList summary() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }

private:
    void showScores(const GamePresenter& presenter, const Status& status);
    void showButtons(const GamePresenter& presenter);
    void arrange();
    QString recordText(const GamePresenter& presenter, const GameSummary& summary) const;

    Page& m_page;
    Services& m_services;
    Podium* m_podium;
    Canvas* m_title;
    Canvas* m_scores;
    Label* m_reason;
    Panel* m_strip;
    Label* m_highlight;
    Label* m_aside;
    ScrollArea* m_words;
    Button* m_main;
    Button* m_again;
    Button* m_replay;
    std::function<void()> m_onward;
};

} // namespace recre
