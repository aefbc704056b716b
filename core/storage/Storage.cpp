#include "core/storage/Storage.h"

#include "core/storage/DatabaseWorker.h"
#include "core/storage/Erasure.h"

#include <QSemaphore>

namespace recre {

using namespace storage;

Storage::Storage(const QString& folder, QObject* parent) : QObject(parent), m_worker(startWorker(folder)) {}

Storage::~Storage() = default;

const QString& Storage::folder() const
{
    return m_worker->folder();
}

std::function<void(const Task&)> Storage::reader(IfUnreadable mode)
{
    return [&worker = *m_worker, mode](const Task& task) {
        worker.run([&](Database& database) {
            if (mode == IfUnreadable::Throw)
                database.read(task);
            else
                database.readOrUseQueuedWrites(task);
        });
    };
}

void Storage::waitUntilOpen(const Progress& progress)
{
    const auto opened = std::make_shared<QSemaphore>();
    m_worker->post([opened](Database&) { opened->release(); });
    constexpr int pollMilliseconds = 50;
    while (!opened->tryAcquire(1, pollMilliseconds))
        progress.report(m_upgraded);
}

bool Storage::flush()
{
    bool isStored = false;
    m_worker->run([&isStored](Database& database) { isStored = database.flush(); });
    return isStored;
}

void Storage::erase(const ErasedContent& content)
{
    Erasure::run(*m_worker, [&content](Connection& sql) { Erasure::deleteContent(sql, content); });
}

void Storage::finishErasures()
{
    Erasure::finish(*m_worker);
}

bool Storage::hasOldCopies() const
{
    return !DatabaseFile(folder()).oldCopies().isEmpty();
}

std::unique_ptr<DatabaseWorker> Storage::startWorker(const QString& folder)
{
    const auto inOwnThread = [this](auto action) { QMetaObject::invokeMethod(this, action, Qt::QueuedConnection); };
    const auto notify = [=, this](const QString& message) { inOwnThread([=, this] { emit notified(message); }); };
    const auto setStatus = [=, this](const WriteStatus& status) {
        inOwnThread([=, this] {
            m_status = status;
            emit statusChanged();
        });
    };
    const Progress upgrading([this](double done) { m_upgraded = done; });
    return std::make_unique<DatabaseWorker>(folder, Database::Listener{notify, setStatus, upgrading});
}

} // namespace recre
