#pragma once

#include "app/kit/paper/Printout.h"
#include "core/storage/Knowledge.h"

#include <QCoreApplication>

namespace recre {

/// A grid of state marks for paper. It takes as many pages as it needs, down and across, and each has all the headings.
struct PaperGrid {
    Q_DECLARE_TR_FUNCTIONS(PaperGrid)

public:
    struct TextColumn {
        QString heading;
        /// In the units of mm().
        qreal width = 0;
    };

    struct Row {
        QString label;
        /// A text for each of `notes`.
        QStringList notes;
        /// A mark for each of `columns`.
        std::vector<PairState> states;
    };

    QString title;
    QString summary;
    QString footer;
    /// The headings of the marks. Long ones are written upwards.
    QStringList columns;
    /// The columns of text after the marks.
    std::vector<TextColumn> notes;
    std::vector<Row> rows;
};

Printout printoutOf(PaperGrid grid);

} // namespace recre
