#pragma once

#include <QStringList>

#include <vector>

namespace recre::sheets {

struct SplitLine {
    int number = 0;
    /// The cells without their quotes, not yet cleaned.
    QStringList cells;
    bool hasOpenQuote = false;
};

/// Splits text into lines of cells, skipping blank lines. The text must be valid UTF-16 and end in a line break.
std::vector<SplitLine> splitLines(const QString& text, const QString& separator);

} // namespace recre::sheets
