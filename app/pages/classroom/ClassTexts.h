#pragma once

#include "core/classroom/ClassTable.h"

#include <QCoreApplication>

namespace recre {

/// Puts a ClassTable into words, for the screen and for paper. All of them are plain text.
class ClassTexts {
    Q_DECLARE_TR_FUNCTIONS(ClassTexts)

public:
    /// The deck's name, and its direction if that is backward.
    static QString subject(const AskedDeck& subject);
    /// The pairs that are missed most, or why there is none.
    static QString summary(const ClassTable& table);
    /// A question as the heading of a column, where « 7 × 8 » loses its spaces.
    static QString heading(const ClassTable::Pair& pair);

    /// The headings of totals(): the pairs that a pupil knows, and the day of their last round.
    static QStringList totalHeadings();
    static QStringList totals(const ClassTable& table, int pupil);
    /// A pupil's name and totals, to be spoken.
    static QString pupil(const ClassTable& table, int pupil);
    /// The pupil, the question and the state.
    static QString cell(const ClassTable& table, int pupil, int pair);
    /// What the pupil gave at one try.
    static QString given(const quiz::FirstTry& firstTry);
    /// The right answer, and then those of `tries` with their days.
    static QString answers(const ClassTable::Pair& pair, const std::vector<DatedTry>& tries);

    static QString longDate(QDate day) { return QLocale().toString(day, u"d MMMM yyyy"); }
};

} // namespace recre
