#pragma once

#include "core/sharing/Exchange.h"
#include "core/storage/Storage.h"

#include <QThread>
#include <QTimer>

namespace recre {

/// Runs a window's exchanges with the shared folder in a thread, one at a time. Without a shared folder it does
/// nothing, and keeps no timer.
class ExchangeScheduler : public QObject {
    Q_OBJECT

public:
    ExchangeScheduler(Storage& storage, std::function<QDate()> today);
    /// Stops the exchange under way after its present file.
    ~ExchangeScheduler() override;
    Q_DISABLE_COPY_MOVE(ExchangeScheduler)

    /// Reads which folder is shared, and makes the first exchange. Until then request() does nothing.
    void start();
    /// Empty if nothing is shared.
    const QString& folder() const { return m_folder; }
    /// Shares that folder from now on, or none if the path is empty. Throws a UserError.
    void setFolder(const QString& path);

    /// Exchanges now, or once the exchange under way has ended.
    void request();
    /// Sets whether an exchange also happens every half minute. Games turn that off.
    void setRepeating(bool isRepeating);
    /// Makes a last exchange, and waits for it. False if the folder has not answered in time.
    bool finish();

    bool isBusy() const { return m_thread != nullptr; }
    /// What went wrong in the last exchange, as sentences.
    const QStringList& problems() const { return m_problems; }

signals:
    /// Something has come in.
    void merged(const recre::cartable::MergeReport& report);
    /// An exchange has begun or ended.
    void stateChanged();

private:
    void onThreadFinished();
    void updateTimer();

    Storage& m_storage;
    std::function<QDate()> m_today;
    QString m_folder;
    std::unique_ptr<QThread> m_thread;
    /// Written by the thread, and read once it has finished.
    sharing::ExchangeReport m_report;
    QStringList m_problems;
    QTimer m_timer;
    bool m_isRepeating = true;
    bool m_isRequestedAgain = false;
};

} // namespace recre
