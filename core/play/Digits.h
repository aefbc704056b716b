#pragma once

#include "core/play/Grid.h"

#include <cstdint>

namespace recre {

/// Several small choices held in one number, for game codes. They are taken in the order in which they were put, and
/// a choice added at the end later on leaves older codes valid, where it reads as 0. A number of choices that has been
/// released may never change: a new value of an old option goes at the end too.
class Digits {
public:
    explicit Digits(std::uint64_t number = 0) : m_number(number) {}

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

    void putSize(GridSize size, int minSide, int maxSide)
    {
        put(size.width - minSide, maxSide - minSide + 1);
        put(size.height - minSide, maxSide - minSide + 1);
    }

    GridSize takeSize(int minSide, int maxSide)
    {
        const int width = minSide + take(maxSide - minSide + 1);
        return {width, minSide + take(maxSide - minSide + 1)};
    }

private:
    std::uint64_t m_number;
    std::uint64_t m_weight = 1;
};

} // namespace recre
