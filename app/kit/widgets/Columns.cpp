#include "app/kit/widgets/Columns.h"

#include "app/kit/theme/EmSizes.h"

namespace recre {

Columns::Columns(QWidget* main, QWidget* side, Qt::Edge edge, Widths widths)
    : m_box(new QBoxLayout(QBoxLayout::LeftToRight, this)), m_side(side), m_widths(widths)
{
    m_box->setContentsMargins({});
    setSpacing(m_box, 0.9);
    m_box->addWidget(main, 3);
    m_box->insertWidget(edge == Qt::LeftEdge ? 0 : 1, side, 2);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    followEm(this, [this] { arrange(); });
}

void Columns::arrange()
{
    const bool stacks = width() < std::max(height(), em(m_widths.side + m_widths.leastMain));
    m_box->setDirection(stacks ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_side->setMinimumWidth(stacks ? 0 : em(m_widths.side));
    m_side->setMaximumWidth(stacks ? QWIDGETSIZE_MAX : em(m_widths.side));
}

} // namespace recre
