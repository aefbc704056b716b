#pragma once

#include <cstdint>

namespace recre {

/// Packs several small choices into one number, for game codes. take() returns them in the order of put(). A choice
/// appended in a later release reads as 0 from older codes, which stay valid. A released `choices` count may never
/// change: a new value of an old option is appended too.
class CodePacker {
public:
    explicit CodePacker(std::uint64_t number = 0) : m_number(number) {}

    std::uint64_t number() const { return m_number; }

    /// `value` is an integer, a bool or an enum, from 0 to `choices` - 1.
    template <typename T>
    void put(T value, int choices)
    {
        m_number += m_weight * static_cast<std::uint64_t>(value);
        m_weight *= choices;
    }

    template <typename T = int>
    T take(int choices)
    {
        const std::uint64_t value = m_number % choices;
        m_number /= choices;
        return static_cast<T>(value);
    }

private:
    std::uint64_t m_number;
    std::uint64_t m_weight = 1;
};

} // namespace recre
