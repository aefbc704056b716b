#pragma once

#include "core/classroom/PupilName.h"
#include "core/sheets/Sheet.h"

namespace recre {

/// Which columns of a class list hold the pupils' names. No other column is ever read, except the class's name.
struct NameColumns {
    std::optional<int> given;
    /// The whole name if there is no `given` column.
    std::optional<int> family;
    /// The « nom d’usage », which takes the place of `family` where it is filled in.
    std::optional<int> usedFamily;
    std::optional<int> className;
    /// The order of the words in a whole name, if the heading gives it.
    std::optional<PupilName::Order> order;
    /// Whether `given` and `family` may be the wrong way round.
    bool isOrderGuessed = false;

    bool hasNames() const { return given || family; }
    int count() const { return (given ? 1 : 0) + (family ? 1 : 0) + (usedFamily ? 1 : 0) + (className ? 1 : 0); }

    /// The columns that a header row names. hasNames() is false if the row is not a header.
    static NameColumns fromHeader(const sheets::Sheet::Row& row);
    /// For a list without a header: the first columns that hold names.
    static NameColumns fromCells(const std::vector<sheets::Sheet::Row>& rows);
};

/// Whether a cell could be a name, unlike a date, a class, a sex, an address or a title such as « Effectif : 26 ».
bool looksLikeName(const QString& text);

} // namespace recre
