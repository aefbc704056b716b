#include "app/kit/widgets/Panel.h"

#include "app/kit/theme/Appearance.h"
#include "app/kit/theme/Painting.h"

namespace recre {

Panel::Panel(QWidget* parent) : QWidget(parent), m_column(new QVBoxLayout(this))
{
    m_column->setContentsMargins(em(1.25), em(1.05), em(1.25), em(1.05));
    m_column->setSpacing(em(0.45));
}

void Panel::setTint(std::optional<Hue> tint)
{
    m_tint = tint;
    update();
}

void Panel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    fillRounded(painter, rect(), em(1.15), m_tint ? theme().tint(*m_tint) : theme().card);
    if (theme().outlinesPanels())
        strokeRounded(painter, rect(), em(1.15), theme().line, 1);
}

void clearLayout(QLayout* layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        } else if (item->layout() != nullptr) {
            clearLayout(item->layout());
        }
    }
}

} // namespace recre
