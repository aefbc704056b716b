#include "app/shell/GameLoader.h"

namespace recre {

bool GameLoader::load(LaunchRequest request, QDate today, Done done)
{
    cancel();
    const auto job = m_job = std::make_shared<Job>(Job{std::move(request)});
    m_done = std::move(done);
    const auto work = [job, today, home = thread()] {
        try {
            job->request.load(today, LoadBudget(LoadBudget::usual, job->cancellation));
            if (job->request.model)
                job->request.model->moveToThread(home);
        } catch (const UserError& error) {
            job->error = error;
        }
    };
    if (job->request.takesTime()) {
        m_pool.start([this, job, work] {
            work();
            QMetaObject::invokeMethod(
                this, [this, job] { conclude(job); }, Qt::QueuedConnection);
        });
        constexpr int unnoticedMilliseconds = 400;
        if (!m_pool.waitForDone(unnoticedMilliseconds))
            return false;
    } else {
        work();
    }
    conclude(job);
    return true;
}

void GameLoader::cancel()
{
    if (const auto job = std::exchange(m_job, nullptr))
        job->cancellation.request();
}

void GameLoader::conclude(const std::shared_ptr<Job>& job)
{
    if (job != m_job)
        return;
    m_job.reset();
    std::exchange(m_done, {})(std::move(job->request), job->error);
}

} // namespace recre
