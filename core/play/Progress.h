#pragma once

#include <functional>

namespace recre {

/// How a long job reports its progress, from 0 to 1. The callback may throw to stop the job.
///
///     read(progress.part(0, 0.25));
///     write(progress.part(0.25, 1));
class Progress {
public:
    Progress() = default;
    explicit Progress(std::function<void(double)> callback) : m_callback(std::move(callback)) {}

    void report(double done, double total = 1) const
    {
        if (m_callback && total > 0)
            m_callback(done / total);
    }

    /// A Progress for a step that takes the job from `start` to `end`. The result must not outlive this object.
    Progress part(double start, double end) const
    {
        return Progress([this, start, end](double done) { report(start + done * (end - start)); });
    }

private:
    std::function<void(double)> m_callback;
};

} // namespace recre
