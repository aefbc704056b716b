#pragma once

#include "core/sheets/Sheet.h"

#include <span>

namespace recre {

/// From 0. The same one twice is a spelling list.
struct CardColumns {
    int left = 0;
    int right = 0;

    friend bool operator==(const CardColumns&, const CardColumns&) = default;
};

/// The filled cells of each column that has some.
QMap<int, QStringList> wordsByColumn(std::span<const sheets::Sheet::Row> rows);

/// The first two, unless their names or their cells show that they hold numbering, remarks or categories.
CardColumns likeliestColumns(const QMap<int, QStringList>& words, const QMap<int, QString>& names);

} // namespace recre
