#pragma once

#include <atomic>
#include <memory>

namespace recre {

/// A flag shared by its copies, with which one thread asks another to give up its work.
/// Replaces std::stop_token, which Apple's standard library lacks.
class Cancellation {
public:
    void request() const { *m_requested = true; }
    bool isRequested() const { return m_requested->load(std::memory_order_relaxed); }

private:
    std::shared_ptr<std::atomic_bool> m_requested = std::make_shared<std::atomic_bool>(false);
};

} // namespace recre
