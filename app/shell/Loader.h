#pragma once

#include "core/play/UserError.h"
#include "core/sessions/LaunchRequest.h"

#include <QThreadPool>

namespace recre {

/// Loads one plan at a time, in a worker if it has moves to play, so that no saved game can freeze the window.
class Loader : public QObject {
    Q_OBJECT

public:
    /// The plan is loaded unless there is a refusal.
    using Done = std::function<void(LaunchRequest request, const std::optional<UserError>& error)>;

    Loader() = default;
    ~Loader() override { cancel(); }
    Q_DISABLE_COPY_MOVE(Loader)

    /// Nearly always calls `done` before it returns. False if that is left for later.
    bool load(LaunchRequest request, QDate today, Done done);
    /// `done` is then never called.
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
