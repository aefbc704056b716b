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

enum class Quotes : std::uint8_t { AroundCells, PartOfWords };

/// Guesses what the quotes of a text are for. Quizlet puts none around its cells, so those in its export are the
/// words'.
Quotes quotesIn(const QString& text, const QString& separator);

/// Splits text into lines of cells, skipping blank lines. The text must be valid UTF-16 and end in a line break.
std::vector<SplitLine> splitLines(const QString& text, const QString& separator, Quotes quotes);

} // namespace recre::sheets
