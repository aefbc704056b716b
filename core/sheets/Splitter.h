#pragma once

#include <QStringList>

#include <vector>

namespace recre::sheets {

struct SplitLine {
    int number = 0;
    /// Without their quotes, and not yet cleaned.
    QStringList cells;
    bool hasOpenQuote = false;
};

/// Cuts valid text that ends in a line break. Blank lines are left out.
std::vector<SplitLine> splitLines(const QString& text, const QString& separator);

} // namespace recre::sheets
