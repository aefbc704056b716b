#pragma once

#include "app/games/board/BoardView.h"

namespace recre {

/// The board on its material, with a rounded margin.
class BoardFrame : public QWidget {
public:
    explicit BoardFrame(QWidget* parent) : QWidget(parent), m_view(new BoardView(this)) {}

    BoardView& view() const { return *m_view; }
    /// How much of that room it would use. It needs a scene.
    QSize extentIn(QSize room) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    BoardView* m_view;
};

} // namespace recre
