#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <chrono>

namespace recre {

/// Beats once a frame and tells how much time has really passed, so that speed never follows the screen's rate.
class FrameTimer : public QObject {
    Q_OBJECT

public:
    /// After a stall the game skips time rather than rush through it.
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
