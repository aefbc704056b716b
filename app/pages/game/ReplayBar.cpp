#include "app/pages/game/ReplayBar.h"

#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Button.h"
#include "app/kit/widgets/Label.h"

#include <QHBoxLayout>

namespace recre {

ReplayBar::ReplayBar(QWidget* parent)
    : Panel(parent), m_play(new Button({}, Glyph::Play)), m_slider(new QSlider(Qt::Horizontal)),
      m_position(new Label(TextRole::Quiet)), m_speed(new Choice<double>)
{
    m_play->setCompact(true);
    m_play->onClick([this] { togglePlaying(); });
    m_slider->setAccessibleName(tr("Avancement de la partie"));
    m_position->setWordWrap(false);
    m_position->setAlignment(Qt::AlignCenter);
    setEms(m_position, &QWidget::setMinimumWidth, 5);
    m_speed->setAccessibleName(tr("Vitesse"));
    for (const double speed : {0.5, 1.0, 2.0, 4.0, 16.0})
        m_speed->add("×\u00A0" + locale().toString(speed), speed);
    m_speed->setValue(1);

    connect(m_slider, &QSlider::valueChanged, this, [this](int cursor) {
        if (m_driver)
            m_driver->seek(cursor);
    });
    connect(m_speed, &QComboBox::currentIndexChanged, this, [this] {
        if (m_driver)
            m_driver->setSpeed(m_speed->value());
    });

    auto* row = new QHBoxLayout;
    setMargins(column(), {0.6, 0.35, 0.6, 0.6});
    column()->addLayout(row);
    row->addWidget(m_play);
    row->addWidget(m_slider, 1);
    row->addWidget(m_position);
    row->addWidget(m_speed);
}

void ReplayBar::attach(ReplayDriver& driver, const GameModel& model)
{
    m_driver = &driver;
    m_model = &model;
    driver.setSpeed(m_speed->value());
    {
        const QSignalBlocker silence(m_slider);
        m_slider->setRange(0, model.moveCount());
        m_slider->setSingleStep(model.isRealTime() ? std::max(1, model.moveCount() / 100) : 1);
        m_slider->setPageStep(std::max(1, model.moveCount() / 10));
    }
    connect(&driver, &Driver::stateChanged, this, &ReplayBar::refresh);
    connect(&driver, &Driver::frameDue, this, &ReplayBar::refresh);
    connect(&model, &GameModel::rebuilt, this, &ReplayBar::refresh);
    refresh();
}

void ReplayBar::togglePlaying()
{
    if (m_driver)
        m_driver->setPlaying(!m_driver->isPlaying());
}

bool ReplayBar::act(const Intent& intent)
{
    using enum Intent::Action;
    const int way = offset(intent.direction).x;
    if (intent.presses(Play) || intent.presses(Confirm) || intent.presses(Pause)) {
        togglePlaying();
    } else if (m_driver && intent.action == Move && intent.phase != Intent::Phase::Release && way != 0) {
        m_driver->setPlaying(false);
        m_slider->triggerAction(way > 0 ? QSlider::SliderSingleStepAdd : QSlider::SliderSingleStepSub);
    } else {
        return false;
    }
    return true;
}

void ReplayBar::refresh()
{
    if (!m_driver)
        return;
    if (const QString label = m_driver->isPlaying() ? tr("Pause") : tr("Lecture"); label != m_play->accessibleName()) {
        m_play->setIcon(glyphIcon(m_driver->isPlaying() ? Glyph::Pause : Glyph::Play));
        m_play->setLabel(label);
        m_play->setCompact(true);
    }
    const QSignalBlocker silence(m_slider);
    m_slider->setValue(m_driver->position());
    const int total = std::max(1, m_model->moveCount());
    m_position->setText(m_model->isRealTime() ? tr("%1\u00A0%").arg(m_model->cursor() * qint64{100} / total)
                                              : QString("%1 / %2").arg(m_model->cursor()).arg(m_model->moveCount()));
}

} // namespace recre
