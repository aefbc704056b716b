#pragma once

#include "core/sheets/Sheet.h"

#include <span>

namespace recre {

/// The two columns that hold the cards, from 0. In a spelling list both are the same.
struct CardColumns {
    int left = 0;
    int right = 0;

    friend bool operator==(const CardColumns&, const CardColumns&) = default;
};

/// The non-empty cells of each column that has any.
QMap<int, QStringList> wordsByColumn(std::span<const sheets::Sheet::Row> rows);

struct ColumnGuess {
    CardColumns columns;
    /// Whether other columns would do as well.
    bool isUnsure = false;
};

/// Picks the first two columns, skipping those whose name or cells suggest numbering, remarks, categories, phonetics or
/// tick boxes.
ColumnGuess likeliestColumns(const QMap<int, QStringList>& words, const QMap<int, QString>& names);

} // namespace recre
