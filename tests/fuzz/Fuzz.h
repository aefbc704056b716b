#pragma once

#include "core/play/UserError.h"

#include <QByteArray>

#include <cstdint>
#include <optional>

namespace recre::fuzz {

inline QByteArray bytesOf(const std::uint8_t* data, std::size_t size)
{
    return {reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)};
}

/// A broken promise aborts, which makes libFuzzer keep the input.
inline void require(bool holds, const char* promise)
{
    if (!holds)
        qFatal("Broken promise: %s", promise);
}

/// Empty if `attempt` is refused. A UserError from anywhere else escapes, and counts as a crash.
template <typename Attempt>
auto unlessRefused(Attempt attempt) -> std::optional<decltype(attempt())>
{
    try {
        return attempt();
    } catch (const UserError& error) {
        require(!error.cause().isEmpty(), "a refusal gives its cause");
        return std::nullopt;
    }
}

} // namespace recre::fuzz
