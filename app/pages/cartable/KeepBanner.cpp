#include "app/pages/cartable/KeepBanner.h"

#include "app/kit/services/AdultGuard.h"
#include "app/kit/widgets/Button.h"
#include "core/cartable/EmbeddedContent.h"

namespace recre {

KeepBanner::KeepBanner(Services& services) : m_services(services), m_button(new Button({}))
{
    addButton(m_button);
    m_button->onClick(
        [this] { m_services.navigator.attempt([this] { asAdult(m_services, this, [this] { keep(); }); }); });
}

void KeepBanner::keep()
{
    say(m_keep(), Tone::News);
    m_button->hide();
}

void KeepBanner::showFor(const Setup& setup, LaunchRequest::Source source)
{
    using cartable::EmbeddedContent;
    // Source::Deal is included because a level file is opened as a deal.
    const bool comesFromElsewhere = source == LaunchRequest::Source::File || source == LaunchRequest::Source::Deal;
    if (const QString warning = EmbeddedContent::missingPhotos(setup, m_services.dataFolder); !warning.isEmpty()) {
        m_button->hide();
        say(warning, Tone::Warning);
    } else if (const auto offer =
                   comesFromElsewhere ? EmbeddedContent::offer(setup, m_services.dataFolder) : std::nullopt) {
        m_keep = offer->keep;
        m_button->setLabel(offer->action);
        m_button->show();
        say(offer->text, Tone::News);
    }
}

} // namespace recre
