#pragma once

#include "app/kit/widgets/Button.h"

#include <QButtonGroup>

class QGridLayout;

namespace recre {

/// A row of exclusive buttons that act as tabs. Wraps into two rows when short of room. May be a column.
class Tabs : public QWidget {
    Q_OBJECT

public:
    explicit Tabs(const QStringList& labels, QWidget* parent = nullptr);

    int current() const { return m_group.checkedId(); }
    void setCurrent(int index) { m_group.button(index)->setChecked(true); }
    QWidget* currentButton() const { return m_group.checkedButton(); }

    void setLabel(int index, const QString& label);
    /// Hides or shows a tab, which keeps its index.
    void setShown(int index, bool isShown);
    void setOrientation(Qt::Orientation orientation);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void currentChanged(int index);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    QGridLayout* m_grid;
    QButtonGroup m_group;
    Qt::Orientation m_orientation = Qt::Horizontal;
};

} // namespace recre
