#include "app/kit/widgets/Panel.h"

#include "app/kit/theme/EmSizes.h"
#include "app/kit/theme/Painting.h"

namespace recre {

Panel::Panel(QWidget* parent) : QWidget(parent), m_column(new QVBoxLayout(this))
{
    setMargins(m_column, {1.25, 1.05, 1.25, 1.05});
    setSpacing(m_column, 0.45);
}

void Panel::setTint(std::optional<Hue> tint)
{
    m_tint = tint;
    update();
}

void Panel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRectF face = paintPanel(painter, rect(), m_tint ? theme().tint(*m_tint) : theme().card);
    // The page may have the same tint.
    if (m_tint && !theme().outlinesPanels())
        strokeRounded(painter, face, panelRadius(), withAlpha(theme().accent(*m_tint), 0.45), 1.5);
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
