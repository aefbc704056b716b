#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <chrono>

namespace recre {

/// Signals each frame with the real elapsed time, so that the drivers' speed never depends on the refresh rate.
class FrameTimer : public QObject {
    Q_OBJECT

public:
    /// The longest time reported for one frame: after a stall the game skips time rather than rush through it.
    static constexpr std::chrono::milliseconds maxCatchUp{100};

    explicit FrameTimer(QObject* parent = nullptr);

    void setRefreshRate(double hertz);
    void setRunning(bool running);
    bool isRunning() const { return m_timer.isActive(); }

signals:
    void beat(std::chrono::nanoseconds elapsed);

private:
    QTimer m_timer;
    QElapsedTimer m_clock;
    std::chrono::nanoseconds m_lastBeat{0};
};

} // namespace recre
