#pragma once

#include "app/kit/widgets/Button.h"

#include <QButtonGroup>

class QGridLayout;

namespace recre {

/// A row of exclusive buttons that act as tabs. Wraps into two rows when short of room.
class Tabs : public QWidget {
    Q_OBJECT

public:
    explicit Tabs(const QStringList& labels, QWidget* parent = nullptr);

    int current() const { return m_group.checkedId(); }
    void setCurrent(int index) { m_group.button(index)->setChecked(true); }
    QWidget* currentButton() const { return m_group.checkedButton(); }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void currentChanged(int index);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QGridLayout* m_grid;
    QButtonGroup m_group;
};

} // namespace recre
