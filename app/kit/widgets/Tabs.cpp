#include "app/kit/widgets/Tabs.h"

#include <QGridLayout>

namespace recre {

Tabs::Tabs(const QStringList& labels, QWidget* parent) : QWidget(parent), m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    for (int index = 0; const QString& label : labels) {
        auto* tab = new Button(label);
        tab->setCheckable(true);
        m_group.addButton(tab, index);
        m_grid->addWidget(tab, 0, index++);
    }
    setCurrent(0);
    connect(&m_group, &QButtonGroup::idToggled, this, [this](int index, bool checked) {
        if (checked)
            emit currentChanged(index);
    });
}

void Tabs::setLabel(int index, const QString& label)
{
    static_cast<Button*>(m_group.button(index))->setLabel(label);
}

void Tabs::setShown(int index, bool isShown)
{
    m_group.button(index)->setVisible(isShown);
}

void Tabs::setOrientation(Qt::Orientation orientation)
{
    m_orientation = orientation;
    arrange();
    updateGeometry();
}

QSize Tabs::sizeHint() const
{
    if (m_orientation == Qt::Vertical)
        return m_grid->sizeHint();
    int row = contentsMargins().left() + contentsMargins().right() - m_grid->horizontalSpacing();
    for (const QAbstractButton* tab : m_group.buttons())
        row += tab->sizeHint().width() + m_grid->horizontalSpacing();
    return {row, m_grid->sizeHint().height()};
}

QSize Tabs::minimumSizeHint() const
{
    return m_orientation == Qt::Vertical ? sizeHint() : QSize(sizeHint().width() * 2 / 3, sizeHint().height());
}

void Tabs::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void Tabs::arrange()
{
    const auto count = static_cast<int>(m_group.buttons().size());
    const int columns = m_orientation == Qt::Vertical ? 1 : width() >= sizeHint().width() ? count : (count + 1) / 2;
    for (int index = 0; index < count; ++index) {
        m_grid->removeWidget(m_group.button(index));
        m_grid->addWidget(m_group.button(index), index / columns, index % columns);
    }
}

} // namespace recre
