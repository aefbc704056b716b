#pragma once

#include <QStringList>

namespace recre {

/// Returns `name` if it is not taken; otherwise appends the first number that makes it unique, within `maxLength`.
inline QString freeName(const QString& name, const QStringList& taken, qsizetype maxLength,
                        Qt::CaseSensitivity sensitivity = Qt::CaseSensitive)
{
    QString free = name;
    for (int number = 2; taken.contains(free, sensitivity); ++number) {
        const QString suffix = ' ' + QString::number(number);
        QString stem = name.left(maxLength - suffix.size());
        if (!stem.isEmpty() && stem.back().isHighSurrogate())
            stem.chop(1);
        free = stem.trimmed() + suffix;
    }
    return free;
}

} // namespace recre
