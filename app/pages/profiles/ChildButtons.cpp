#include "app/pages/profiles/ChildButtons.h"

#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Announcer.h"

#include <QToolTip>

namespace recre {

SpeakerButton::SpeakerButton(Page& page, Voice& voice) : Button(tr("Écouter"), Glyph::Speaker, &page), m_voice(voice)
{
    setCompact(true);
    hide();
    onClick([&page, &voice] { voice.say(page.spokenSentence()); });
    connect(&voice, &Voice::stateChanged, this, [this] { setWanted(m_isWanted); });
}

void SpeakerButton::setWanted(bool isWanted)
{
    m_isWanted = isWanted;
    if (isWanted)
        m_voice.start();
    setVisible(isWanted && m_voice.state() == Voice::State::Ready);
}

PadlockButton::PadlockButton(Services& services, QWidget* parent)
    : Button({}, std::nullopt, parent), m_services(services)
{
    setAccessibleName(tr("Adultes"));
    setAccessibleDescription(tr("Adultes : appuyez deux secondes."));
    setTargetSide(this, 3);
    m_hold.setDuration(holdTime.count());
    m_hold.setStartValue(0.0);
    m_hold.setEndValue(1.0);
    connect(this, &Button::pressed, &m_hold, [this] { m_hold.start(); });
    connect(this, &Button::released, &m_hold, &QVariantAnimation::stop);
    connect(&m_hold, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&m_hold, &QVariantAnimation::finished, this, &PadlockButton::unlock);
    onClick([this] {
        QToolTip::showText(mapToGlobal(QPoint()), accessibleDescription(), this);
        announce(accessibleDescription());
    });
}

bool PadlockButton::act(const Intent& intent)
{
    if (!hasFocus() || !intent.presses(Intent::Action::SetUp))
        return false;
    unlock();
    return true;
}

void PadlockButton::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const PainterScope scope(painter);
    paintGlyph(painter, Glyph::Lock, shrunk(rect(), width() * 0.24), theme().text);
    if (m_hold.state() == QAbstractAnimation::Running) {
        painter.setPen(roundPen(theme().text, 4));
        painter.drawArc(shrunk(rect(), 3), 90 * 16, -qRound(360 * 16 * m_hold.currentValue().toDouble()));
    } else if (hasFocus()) {
        strokeRounded(painter, rect(), width(), theme().text, 3, Qt::DashLine);
    }
}

void PadlockButton::unlock()
{
    setDown(false);
    m_services.profiles.setAdultHelping(true);
    m_services.navigator.goHome();
}

} // namespace recre
