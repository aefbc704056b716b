#include "app/shell/Loader.h"

namespace recre {

bool Loader::load(Plan plan, QDate today, Done done)
{
    cancel();
    const auto job = m_job = std::make_shared<Job>(Job{std::move(plan)});
    m_done = std::move(done);
    const auto work = [job, today, home = thread()] {
        try {
            job->plan.load(today, Allowance(Allowance::usual, job->cancellation));
            if (job->plan.model)
                job->plan.model->moveToThread(home);
        } catch (const Refusal& refusal) {
            job->refusal = refusal;
        }
    };
    if (job->plan.takesTime()) {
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

void Loader::cancel()
{
    if (const auto job = std::exchange(m_job, nullptr))
        job->cancellation.request();
}

void Loader::conclude(const std::shared_ptr<Job>& job)
{
    if (job != m_job)
        return;
    m_job.reset();
    std::exchange(m_done, {})(std::move(job->plan), job->refusal);
}

} // namespace recre
