#pragma once

#include "app/kit/input/Intent.h"
#include "app/kit/widgets/Choice.h"
#include "app/kit/widgets/Panel.h"
#include "core/play/ReplayDriver.h"

#include <QPointer>
#include <QSlider>

namespace recre {

class Button;
class Label;

/// The controls under a replay: play or pause, a position slider and the speed.
class ReplayBar : public Panel {
    Q_OBJECT

public:
    explicit ReplayBar(QWidget* parent = nullptr);

    void attach(ReplayDriver& driver, const GameModel& model);
    /// Handles play, pause and seeking. Left and right go by one move, or by larger steps in a real-time game.
    bool act(const Intent& intent);

private:
    void togglePlaying();
    void refresh();

    QPointer<ReplayDriver> m_driver;
    const GameModel* m_model = nullptr;
    Button* m_play;
    QSlider* m_slider;
    Label* m_position;
    Choice<double>* m_speed;
};

} // namespace recre
