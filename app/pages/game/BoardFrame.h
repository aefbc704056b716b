#pragma once

#include "app/games/board/BoardView.h"

namespace recre {

/// Holds the BoardView for GameArea, inside a rounded margin painted with the scene's Material.
class BoardFrame : public QWidget {
public:
    /// `hue` is the page's colour, painted behind the rounded corners.
    BoardFrame(Hue hue, QWidget* parent);

    BoardView& view() const { return *m_view; }
    /// The size that the framed board would take within `room`. The view must have a scene.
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
