#pragma once

#include "core/play/GameModel.h"

#include <QElapsedTimer>
#include <QTimer>

namespace recre {

/// Adds playing time to a model's record, for GameSession. Starts at a move, and runs until stop() or the game ends.
class PlayClock : public QObject {
    Q_OBJECT

public:
    explicit PlayClock(GameModel& model, QObject* parent = nullptr);

    void stop();
    bool isRunning() const { return m_unrecorded.isValid(); }
    /// Adds the time elapsed so far to the record.
    void flush();

signals:
    void secondPassed();

private:
    void onMoved();
    void waitForNextSecond();

    GameModel& m_model;
    QElapsedTimer m_unrecorded;
    QTimer m_nextSecond;
};

/// Formats a time as « 1:42 », or « 1:05:09 » from one hour on.
QString clockText(std::chrono::milliseconds time);

} // namespace recre
