#include "app/kit/widgets/ProgressDialog.h"

#include <QProgressBar>
#include <QPushButton>
#include <QThread>
#include <QTimer>

#include <atomic>

namespace recre {

struct ProgressDialog::Job {
    Stoppable stoppable = Stoppable::Yes;
    std::unique_ptr<QThread> thread;
    std::atomic<double> done = 0;
    std::atomic_bool mustStop = false;
    std::optional<UserError> error;

    void stop() { mustStop = stoppable == Stoppable::Yes; }
};

void ProgressDialog::run(const QString& title, QWidget* parent, Work work, Done done, Stoppable stoppable)
{
    const auto job = std::make_shared<Job>();
    job->stoppable = stoppable;
    job->thread.reset(QThread::create([&state = *job, work = std::move(work)] {
        try {
            work(Progress([&state](double fraction) {
                if (state.mustStop)
                    throw UserError(tr("vous avez interrompu l’opération"));
                state.done = fraction;
            }));
        } catch (const UserError& error) {
            state.error = error;
        }
    }));
    job->thread->start();
    constexpr std::chrono::milliseconds delayBeforeDialog{500};
    if (job->thread->wait(QDeadlineTimer(delayBeforeDialog))) {
        done(job->error);
        return;
    }
    parent->window()->show();
    (new ProgressDialog(title, job, std::move(done), parent))->open();
}

ProgressDialog::ProgressDialog(const QString& title, std::shared_ptr<Job> job, Done done, QWidget* parent)
    : Dialog(title, {}, parent), m_job(std::move(job))
{
    auto* bar = new QProgressBar;
    bar->setAccessibleName(title);
    bar->setValue(0);
    content()->addWidget(bar);
    buttons()->buttons().constFirst()->setText(tr("Interrompre"));
    buttons()->setVisible(m_job->stoppable == Stoppable::Yes);

    auto* poll = new QTimer(this);
    connect(poll, &QTimer::timeout, this, [this, bar, poll, done = std::move(done)] {
        bar->setValue(static_cast<int>(m_job->done * bar->maximum()));
        if (!m_job->thread->isFinished())
            return;
        poll->stop();
        accept();
        done(m_job->error);
    });
    poll->start(std::chrono::milliseconds(50));
}

ProgressDialog::~ProgressDialog()
{
    m_job->stop();
    m_job->thread->wait();
}

void ProgressDialog::reject()
{
    m_job->stop();
}

} // namespace recre
