#pragma once

#include <QBoxLayout>
#include <QWidget>

namespace recre {

/// A main widget and a narrow one beside it. Where the main one would be squeezed, they stand one above the other.
class Columns : public QWidget {
public:
    /// In ems.
    struct Widths {
        qreal side;
        qreal leastMain;
    };

    /// The side comes first if `edge` is the left one.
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
