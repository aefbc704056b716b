#pragma once

#include "core/play/TurnModel.h"

#include <QTimer>

namespace recre {

/// Runs one thought at a time in a worker thread.
class BotRunner : public QObject {
    Q_OBJECT

public:
    explicit BotRunner(QObject* parent = nullptr);
    ~BotRunner() override;

    /// Drops the thought in progress. The answer comes no sooner than `minimum`, and within a second.
    void start(BotTask botTask, std::chrono::milliseconds minimum = {});
    /// Stops the search, and its answer never comes.
    void drop();

signals:
    void answered(recre::Move move);

private:
    void answerIfDue();

    Cancellation m_cancellation;
    /// Receives the worker's answer: destroying it is what drops a stale one.
    std::unique_ptr<QObject> m_fileVersion;
    std::optional<Move> m_answer;
    QTimer m_minimum;
    QTimer m_deadline;
};

} // namespace recre
