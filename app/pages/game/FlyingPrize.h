#pragma once

#include "app/kit/theme/Tween.h"
#include "app/kit/widgets/Canvas.h"

namespace recre {

/// A picture that GameArea animates from the board to a SeatCard. It deletes itself on arrival.
class FlyingPrize : public Canvas {
public:
    static constexpr std::chrono::milliseconds duration{250};

    FlyingPrize(Drawing prize, const QRect& from, QPoint to, QWidget* parent)
        : Canvas({}, std::move(prize), parent), m_from(from.topLeft()), m_way(to - from.center())
    {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setGeometry(from);
        show();
        m_progress.start(duration);
    }

private:
    void fly()
    {
        const qreal progress = m_progress.value();
        move(m_from + m_way * progress * progress - QPoint(0, height() / 3) * swell(progress));
        if (!m_progress.isRunning()) {
            hide();
            deleteLater();
        }
    }

    QPoint m_from;
    QPoint m_way;
    Tween m_progress{[this] { fly(); }};
};

} // namespace recre
