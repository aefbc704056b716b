#pragma once

#include <QBoxLayout>
#include <QWidget>

namespace recre {

/// A main widget with a narrow one beside it. They are stacked vertically if the main one would be too narrow.
class Columns : public QWidget {
public:
    /// The width of the side widget, and the least width of the main one, in ems.
    struct Widths {
        qreal side;
        qreal leastMain;
    };

    /// `side` comes first if `edge` is Qt::LeftEdge.
    Columns(QWidget* main, QWidget* side, Qt::Edge edge, Widths widths);

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }

private:
    void arrange();

    QBoxLayout* m_box;
    QWidget* m_side;
    Widths m_widths;
};

} // namespace recre
