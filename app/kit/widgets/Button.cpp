#include "app/kit/widgets/Button.h"

#include "app/kit/theme/EmSizes.h"
#include "app/kit/theme/Style.h"
#include "app/kit/widgets/Label.h"

#include <QKeyEvent>

namespace recre {

Button::Button(const QString& label, std::optional<Glyph> glyph, QWidget* parent) : QPushButton(parent)
{
    setFocusPolicy(Qt::TabFocus);
    setAutoDefault(false);
    setCursor(Qt::PointingHandCursor);
    setTextRole(this, TextRole::Strong);
    if (glyph)
        setIcon(glyphIcon(*glyph));
    setLabel(label);
}

void Button::setLabel(const QString& label)
{
    if (std::exchange(m_label, label) != label)
        setAccessibleName(label);
    setCompact(m_compact);
}

void Button::setCompact(bool compact)
{
    m_compact = compact && (!icon().isNull() || !m_shortLabel.isEmpty());
    const QString shown = m_compact ? m_shortLabel : m_label;
    const QString gap = icon().isNull() || shown.isEmpty() ? "" : " ";
    setText(gap + withoutMnemonic(shown));
    setPlainToolTip(this, m_compact ? m_label : QString());
}

Button* Button::makeMain(Hue hue)
{
    Style::setAccent(this, hue);
    setTextRole(this, TextRole::Title);
    setIconSide(this, 1.7);
    return this;
}

void Button::keyPressEvent(QKeyEvent* event)
{
    if (isEnter(*event))
        click();
    else
        QPushButton::keyPressEvent(event);
}

bool isEnter(const QKeyEvent& event)
{
    return (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) && !event.isAutoRepeat();
}

} // namespace recre
