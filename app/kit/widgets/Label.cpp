#include "app/kit/widgets/Label.h"

#include "app/kit/theme/EmSizes.h"

namespace recre {

Label::Label(TextRole role, const QString& text, QWidget* parent) : QLabel(parent), m_role(role)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    followEm(this, [this] { setFont(fontFor(m_role)); });
    setWordWrap(role == TextRole::Body || role == TextRole::Quiet || role == TextRole::Strong);
    if (role == TextRole::Quiet || role == TextRole::Caption)
        setForegroundRole(QPalette::PlaceholderText);
}

void Label::setOptionalText(const QString& text)
{
    setText(text);
    setHidden(text.isEmpty());
}

QString withoutMnemonic(QString text)
{
    return text.replace('&', "&&");
}

} // namespace recre
