#include "app/kit/widgets/Banner.h"

#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Announcer.h"
#include "app/kit/widgets/Button.h"
#include "app/kit/widgets/Label.h"

namespace recre {

Banner::Banner(QWidget* parent)
    : QWidget(parent), m_row(new QHBoxLayout), m_panel(new Panel), m_text(new Label(TextRole::Body))
{
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setFocusPolicy(Qt::NoFocus);
    // A long path must not widen the window.
    m_text->setMinimumWidth(1);
    auto* close = new Button(tr("Fermer le message"), Glyph::Close);
    close->setCompact(true);
    close->onClick([this] { hide(); });

    m_row->addWidget(m_text, 1);
    m_row->addWidget(close, 0, Qt::AlignTop);
    setMargins(m_panel->column(), {1.25, 0.4, 0.4, 0.4});
    m_panel->column()->addLayout(m_row);
    auto* layout = new QVBoxLayout(this);
    setMargins(layout, {1.4, 0.8, 1.4, 0});
    layout->addWidget(m_panel);
    hide();
}

void Banner::say(const QString& message, Tone tone)
{
    constexpr std::array hues{Hue::Blue, Hue::Gold, Hue::Coral};
    m_panel->setTint(hues[static_cast<std::size_t>(tone)]);
    m_tone = tone;
    m_text->setText(message);
    show();
    announce(message);
}

QString Banner::message() const
{
    return isHidden() ? QString() : m_text->text();
}

void Banner::addButton(QWidget* button)
{
    m_row->insertWidget(1, button, 0, Qt::AlignTop);
}

} // namespace recre
