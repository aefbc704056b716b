#include "app/kit/widgets/Label.h"

#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Announcer.h"

#include <QTextDocument>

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

void Label::setProblem(const QString& problem)
{
    QPalette colours;
    colours.setColor(QPalette::WindowText, mix(theme().accent(Hue::Coral), theme().text, 0.2));
    setPalette(colours);
    setOptionalText(problem);
    announce(problem);
}

void setPlainToolTip(QWidget* widget, QString text)
{
    // Qt takes a tooltip for rich text if it finds a tag. A word joiner, which is neither seen nor said, breaks tags.
    widget->setToolTip(
        Qt::mightBeRichText(text) ? text.replace('<', QString("<\u2060")).replace('&', QString("&\u2060")) : text);
}

QString withoutMnemonic(QString text)
{
    return text.replace('&', "&&");
}

} // namespace recre
