#pragma once

#include "app/games/board/BoardView.h"

namespace recre {

/// The board on its material, with a rounded margin.
class BoardFrame : public QWidget {
public:
    /// `hue` is that of the page.
    BoardFrame(Hue hue, QWidget* parent);

    BoardView& view() const { return *m_view; }
    /// How much of that room it would use. It needs a scene.
    QSize extentIn(QSize room) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    Hue m_hue;
    BoardView* m_view;
};

} // namespace recre
