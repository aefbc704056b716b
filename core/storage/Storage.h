#pragma once

#include "core/play/Progress.h"
#include "core/storage/ChoiceRepository.h"
#include "core/storage/GameRepository.h"
#include "core/storage/KnowledgeRepository.h"
#include "core/storage/ProfileRepository.h"
#include "core/storage/ResultRepository.h"
#include "core/storage/SeenDealRepository.h"
#include "core/storage/SeriesRepository.h"
#include "core/storage/StandingRepository.h"
#include "core/storage/TournamentRepository.h"

#include <QObject>

#include <atomic>
#include <functional>
#include <memory>

namespace recre {

struct ErasedContent;

/// The entry point to a data folder's database, with a Repository for each kind of data. Each window has one Storage.
///
///     storage.choices().save(profile, seating);
///     const Tally tally = storage.standings().tally(profile, "pong");
class Storage : public QObject {
    Q_OBJECT

public:
    /// Returns at once: the database opens in a worker thread.
    explicit Storage(const QString& folder, QObject* parent = nullptr);
    /// Finishes the queued writes, unless a disk error or a lock still blocks them.
    ~Storage() override;
    Q_DISABLE_COPY_MOVE(Storage)

    const QString& folder() const;

    ProfileRepository& profiles() { return m_profiles; }
    GameRepository& games() { return m_games; }
    ResultRepository& results() { return m_results; }
    StandingRepository& standings() { return m_standings; }
    KnowledgeRepository& knowledge() { return m_knowledge; }
    ChoiceRepository& choices() { return m_choices; }
    SeenDealRepository& seenDeals() { return m_seenDeals; }
    SeriesRepository& series() { return m_series; }
    TournamentRepository& tournaments() { return m_tournaments; }

    /// What reader() does when the database file cannot be read.
    enum class IfUnreadable : std::uint8_t { Throw, WaitingWritesOnly };
    /// Returns a storage::DatabaseReader that any thread may call. For cartables, which read across all repositories.
    std::function<void(const std::function<void(storage::Connection&)>&)>
    reader(IfUnreadable mode = IfUnreadable::Throw);

    /// Waits until the database has opened or failed to open, reporting migration progress. Callable from any thread.
    void waitUntilOpen(const Progress& progress);
    /// Retries the queued writes now. True if everything is on the disk.
    bool flush();
    /// The save status as of the last statusChanged().
    const WriteStatus& status() const { return m_status; }

    /// Removes a deck or a level from the stored games. Call finishErasures() afterwards. Both throw a UserError.
    void erase(const ErasedContent& content);
    /// After an erasure, rewrites the database and removes its old copies, which may still hold the erased data.
    void finishErasures();
    /// Whether there are old copies for finishErasures() to remove: pre-migration backups or damaged files.
    bool hasOldCopies() const;

signals:
    /// Carries a sentence to show to the player. Like statusChanged(), it is emitted from the event loop.
    void notified(const QString& message);
    void statusChanged();

private:
    std::unique_ptr<storage::DatabaseWorker> startWorker(const QString& folder);

    WriteStatus m_status;
    std::atomic<double> m_upgraded = 0;
    std::unique_ptr<storage::DatabaseWorker> m_worker;
    ProfileRepository m_profiles{*m_worker};
    GameRepository m_games{*m_worker, m_profiles};
    ResultRepository m_results{*m_worker, m_profiles};
    StandingRepository m_standings{*m_worker};
    KnowledgeRepository m_knowledge{*m_worker};
    ChoiceRepository m_choices{*m_worker};
    SeenDealRepository m_seenDeals{*m_worker};
    SeriesRepository m_series{*m_worker};
    TournamentRepository m_tournaments{*m_worker};
};

} // namespace recre
