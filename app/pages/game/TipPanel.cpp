#include "app/pages/game/TipPanel.h"

#include "app/kit/widgets/Button.h"
#include "app/kit/widgets/Label.h"

namespace recre {

TipPanel::TipPanel(const QString& name, Hue hue, QWidget* parent) : Panel(parent)
{
    setObjectName(name);
    setTint(hue);
}

void TipPanel::setTip(Tip tip)
{
    const Tip old = std::exchange(m_tip, std::move(tip));
    if (old.title == m_tip.title && old.text == m_tip.text &&
        std::ranges::equal(old.offers, m_tip.offers, {}, &Offer::label, &Offer::label))
        return;
    clearLayout(column());
    if (!m_tip.title.isEmpty())
        add<Label>(TextRole::Heading, m_tip.title)->setWordWrap(true);
    if (!m_tip.text.isEmpty())
        add<Label>(TextRole::Body, m_tip.text)->setObjectName(objectName() + "Text");
    for (std::size_t index = 0; const Offer& offer : m_tip.offers) {
        // That of the latest tip, and through a copy, as accepting an offer may replace the tip.
        add<Button>(offer.label)->onClick([this, at = index++] { std::function(m_tip.offers.at(at).accept)(); });
    }
    for (int i = 0; i < column()->count(); ++i)
        column()->itemAt(i)->widget()->show();
}

} // namespace recre
