#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <vector>

namespace recre::memory {

/// The filled cells of a sheet saved as text.
struct Csv {
    Q_DECLARE_TR_FUNCTIONS(Csv)

public:
    struct Cell {
        int column = 0;
        QString text;
    };

    struct Row {
        /// From 1, as a text editor counts.
        int line = 0;
        /// Never empty.
        std::vector<Cell> cells;
    };

    std::vector<Row> rows;
    /// Sentences on what was guessed.
    QStringList notes;

    /// Finds the encoding and the separator. Throws a Refusal if it cannot.
    static Csv read(const QByteArray& bytes);
};

/// Without stray spaces or invisible characters, and with accents composed, so that what looks the same is equal.
QString cleanWord(QString text);

} // namespace recre::memory
