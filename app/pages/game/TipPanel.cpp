#include "app/pages/game/TipPanel.h"

#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Button.h"
#include "app/kit/widgets/Label.h"

namespace recre {

TipPanel::TipPanel(const QString& name, Hue hue)
{
    setObjectName(name);
    setTint(hue);
    followEm(this, [this] { fill(); });
}

void TipPanel::setTip(Tip tip)
{
    const Tip old = std::exchange(m_tip, std::move(tip));
    if (old.title != m_tip.title || old.text != m_tip.text ||
        !std::ranges::equal(old.offers, m_tip.offers, {}, &Offer::label, &Offer::label))
        fill();
}

void TipPanel::setDirection(Qt::Orientation direction)
{
    if (std::exchange(m_direction, direction) != direction)
        fill();
}

void TipPanel::fill()
{
    const bool isRow = m_direction == Qt::Horizontal;
    clearLayout(column());
    column()->setDirection(isRow ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    column()->setContentsMargins(isRow ? QMargins(em(1.1), em(0.15), em(0.9), em(0.4))
                                       : QMargins(em(1), em(0.8), em(1), em(1)));
    if (!m_tip.title.isEmpty())
        add<Label>(TextRole::Heading, m_tip.title)->setWordWrap(!isRow);
    if (!m_tip.text.isEmpty()) {
        auto* text = add<Label>(TextRole::Body, m_tip.text);
        text->setObjectName(objectName() + "Text");
        column()->setStretchFactor(text, 1);
    }
    for (std::size_t index = 0; const Offer& offer : m_tip.offers) {
        // Calls the latest tip's offer, through a copy, as accepting an offer may replace the tip.
        auto* button =
            add<Button>(offer.label)->onClick([this, at = index++] { std::function(m_tip.offers.at(at).accept)(); });
        button->setFixedHeight(targetEm(isRow ? 2.2 : 2.8));
    }
    for (int i = 0; i < column()->count(); ++i)
        column()->itemAt(i)->widget()->show();
    setHidden(m_tip.text.isEmpty());
}

} // namespace recre
