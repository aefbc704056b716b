#include "app/pages/treasures/WearerPanel.h"

#include "app/kit/theme/Appearance.h"

namespace recre {

void WearerPanel::setContent(Content content)
{
    m_content = std::move(content);
    setAccessibleName(m_content.name);
    update();
}

QSize WearerPanel::sizeHint() const
{
    return {em(14), em(11)};
}

WearerPanel::Places WearerPanel::places() const
{
    // The portrait and the item share the panel's longer side.
    const QRectF area = shrunk(rect(), em(0.9));
    const bool isWide = area.width() > area.height();
    const qreal share = !m_content.item ? 1 : isWide ? 0.5 : 0.55;
    const QRectF first(area.topLeft(), isWide ? QSizeF(area.width() * share, area.height())
                                              : QSizeF(area.width(), area.height() * share));
    const QRectF second(isWide ? first.topRight() : first.bottomLeft(), area.bottomRight());
    const auto captioned = [](const QRectF& part, qreal line) {
        const qreal side = std::max(0.0, std::min(part.width(), part.height() - line));
        const QRectF picture = centredSquare(part.center() - QPointF(0, line / 2), side).toRect();
        return std::pair(picture, QRectF(part.left(), picture.bottom(), part.width(), line));
    };
    const qreal nameLine = em(m_content.name.isEmpty() ? 0 : 2.6);
    const qreal itemLine = em(m_content.itemName.isEmpty() ? 0 : 2);
    if (!m_content.item) {
        const auto [face, words] = captioned(first, nameLine + itemLine);
        return {face, words.adjusted(0, 0, 0, -itemLine), {}, words.adjusted(0, nameLine, 0, 0)};
    }
    const auto [face, name] = captioned(first, nameLine);
    const auto [item, itemName] = captioned(second, itemLine);
    return {face, name, item, itemName};
}

void WearerPanel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintPanel(painter, rect(), theme().id == ThemeId::Cahier ? theme().tint(Hue::Gold) : theme().card);
    const auto [face, name, item, itemName] = places();
    m_reaction.paint(painter, face, m_content.face);
    if (m_content.item)
        m_content.item(painter, item);
    if (!m_content.name.isEmpty()) {
        paintShortened(painter, name, m_content.name, theme().text);
        paintFittedText(painter, itemName, m_content.itemName, fontFor(TextRole::Strong), theme().text);
    }
}

} // namespace recre
