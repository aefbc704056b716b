#pragma once

#include "core/classroom/ClassTable.h"

#include <QCoreApplication>

namespace recre {

/// A ClassTable as text, for FollowUpSection and for printing.
struct ClassReport {
    Q_DECLARE_TR_FUNCTIONS(ClassReport)

public:
    enum class Wording : std::uint8_t { Class, Family };

    struct Listing {
        QString title;
        QStringList headings;
        std::vector<QStringList> rows;
    };

    QString title;
    QString subject;
    QString summary;
    /// A row for each of ClassTable::pupils.
    Listing pupils;
    /// The pairs that were missed. Set only for Memory.
    std::optional<Listing> missed;

    static ClassReport of(const Assignment& assignment, const ClassTable& table, Wording wording = Wording::Class);
};

} // namespace recre
