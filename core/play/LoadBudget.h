#pragma once

#include "core/play/Cancellation.h"

#include <QCoreApplication>

#include <chrono>
#include <ctime>

namespace recre {

/// The processor time that playing a record again may take, from now on. A file's size does not bound it: a few
/// bytes can ask for millions of costly moves. An hour of real play takes under a tenth of a second.
class LoadBudget {
    Q_DECLARE_TR_FUNCTIONS(LoadBudget)

public:
    static constexpr std::chrono::seconds usual{7};

    explicit LoadBudget(std::chrono::duration<double> limit = usual, Cancellation cancellation = {})
        : m_limit(limit), m_cancellation(std::move(cancellation))
    {
    }

    /// Throws a UserError once it is cancelled or used up, or sooner if `done` moves of `total` show that it will be.
    void check(qint64 done, qint64 total) const;

private:
    std::chrono::duration<double> m_limit;
    Cancellation m_cancellation;
    std::clock_t m_start = std::clock();
};

} // namespace recre
