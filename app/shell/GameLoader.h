#pragma once

#include "core/play/UserError.h"
#include "core/sessions/LaunchRequest.h"

#include <QThreadPool>

namespace recre {

/// Loads one LaunchRequest at a time, in a worker if it has moves to play, so that no saved game can freeze the window.
class GameLoader : public QObject {
    Q_OBJECT

public:
    /// Receives the request, which is loaded unless there is an error.
    using Done = std::function<void(LaunchRequest request, const std::optional<UserError>& error)>;

    GameLoader() = default;
    ~GameLoader() override { cancel(); }
    Q_DISABLE_COPY_MOVE(GameLoader)

    /// Returns true if `done` has been called, as it nearly always is, and false if it will be called later.
    bool load(LaunchRequest request, QDate today, Done done);
    /// Stops the current load, whose `done` is never called.
    void cancel();

private:
    struct Job {
        LaunchRequest request;
        std::optional<UserError> error;
        Cancellation cancellation;
    };

    void conclude(const std::shared_ptr<Job>& job);

    std::shared_ptr<Job> m_job;
    Done m_done;
    QThreadPool m_pool;
};

} // namespace recre
