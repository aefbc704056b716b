#include "app/kit/widgets/TopBar.h"

#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/FullScreenButton.h"
#include "app/kit/widgets/Label.h"

#include <QEvent>

namespace recre {
namespace {

constexpr int backKeep = 2;
constexpr int maxKeep = 6;

} // namespace

TopBar::TopBar(const QString& backLabel, const QString& title, QWidget* parent)
    : QWidget(parent), m_row(new QHBoxLayout(this)), m_back(new Button(backLabel, Glyph::Back)),
      m_title(new Label(TextRole::Title, title)), m_entries{{m_back, backKeep}}
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_back->setObjectName("back");
    setMargins(m_title, {0.5, 0, 0.7, 0});
    m_row->setContentsMargins({});
    setSpacing(m_row, 0.6);
    m_row->addWidget(m_back);
    m_row->addWidget(m_title);
    m_row->addStretch();
    m_row->addWidget(m_entries.emplace_back(Entry{new FullScreenButton, 0}).button);
    m_entries.back().button->installEventFilter(this);
}

Button* TopBar::addLeft(Button* button, int keep)
{
    m_row->insertWidget(m_leftEnd++, button);
    return m_entries.emplace_back(Entry{button, keep}).button;
}

Button* TopBar::addRight(Button* button, int keep)
{
    m_row->insertWidget(m_row->count() - 1, button);
    return m_entries.emplace_back(Entry{button, keep}).button;
}

void TopBar::addInMiddle(QWidget* widget)
{
    m_row->insertWidget(m_leftEnd, widget);
}

void TopBar::setWordless(bool isWordless)
{
    m_isWordless = isWordless;
    m_title->setHidden(isWordless);
    m_back->setIcon(glyphIcon(isWordless ? Glyph::Home : Glyph::Back));
    fit();
}

void TopBar::fit()
{
    for (const Entry& entry : m_entries)
        entry.button->setIconSize(QSize(1, 1) * em(m_isWordless ? 2.8 : 1.35));
    // Each change of label is an event for a screen reader, which drops announcements when it gets too many.
    const Fit fit = currentFit();
    const bool showsAllLabels = std::ranges::none_of(m_entries, &Button::isCompact, &Entry::button);
    if (std::exchange(m_lastFit, fit) == fit || (!m_isWordless && fit.needed <= fit.room && showsAllLabels))
        return;

    const auto compact = [this](int group, bool isCompact) {
        for (const auto [button, keep] : m_entries) {
            if (keep == group)
                button->setCompact(isCompact);
        }
    };
    for (int group = 0; group <= maxKeep; ++group)
        compact(group, true);
    // The most needed labels come back first; one that is too long leaves its room to the others.
    for (int group = maxKeep; group >= 0 && !m_isWordless; --group) {
        compact(group, false);
        m_row->invalidate();
        compact(group, m_row->sizeHint().width() > width());
    }
    m_lastFit = currentFit();
}

TopBar::Fit TopBar::currentFit() const
{
    m_row->invalidate();
    Fit fit{width(), m_row->sizeHint().width(), m_isWordless, {}};
    for (const Entry& entry : m_entries)
        fit.labels << (entry.button->isHidden() ? QString() : entry.button->accessibleName());
    return fit;
}

bool TopBar::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent)
        fit();
    return false;
}

void TopBar::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        fit();
}

} // namespace recre
