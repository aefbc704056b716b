#pragma once

#include "app/kit/theme/Appearance.h"

#include <QCoreApplication>
#include <QDialog>

namespace recre {

inline void makeRoomy(QDialog& dialog)
{
    dialog.resize(QSize(em(44), em(40)).boundedTo(dialog.parentWidget()->window()->size() - QSize(em(2), em(2))));
}

/// Returns `news` followed by the first three notes, one per line, and a count of the other notes.
inline QString withNotes(const QString& news, const QStringList& notes)
{
    constexpr qsizetype shown = 3;
    QStringList lines = QStringList{news} + notes.mid(0, shown);
    if (const auto more = static_cast<int>(notes.size() - shown); more > 0)
        lines << QCoreApplication::translate("Cartable", "Et %n autres remarques.", nullptr, more);
    return lines.join('\n').trimmed();
}

} // namespace recre
