#pragma once

#include "core/classroom/ClassTable.h"

#include <QCoreApplication>

namespace recre {

/// A ClassTable as text, for ClassDialog and for printing.
struct ClassReport {
    Q_DECLARE_TR_FUNCTIONS(ClassReport)

public:
    struct Listing {
        QString title;
        QStringList headings;
        std::vector<QStringList> rows;
    };

    QString subject;
    QString summary;
    /// A row for each of ClassTable::pupils.
    Listing pupils;
    /// The pairs that were missed. Set only for Memory.
    std::optional<Listing> missed;

    static ClassReport of(const Assignment& assignment, const ClassTable& table);
};

} // namespace recre
