#include "app/kit/widgets/Label.h"

namespace recre {

Label::Label(TextRole role, const QString& text, QWidget* parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    setFont(fontFor(role));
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
