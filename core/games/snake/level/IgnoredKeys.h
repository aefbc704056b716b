#pragma once

#include "core/games/snake/level/LooseValue.h"

#include <QCoreApplication>
#include <QStringList>

namespace recre::snake {

/// The keys of a file that were of no use. A warning names the first few of each sort, and counts them all.
class IgnoredKeys {
    Q_DECLARE_TR_FUNCTIONS(IgnoredKeys)

public:
    /// Its warning suggests the nearest known key.
    void addUnknown(LooseValue key);
    /// Unknown inside another key's value, where the level's keys would be poor suggestions.
    void addMisplaced(LooseValue key);
    void addUnusable(const QString& key, LooseValue value);
    void addRepeated(LooseValue key);

    QStringList warnings() const;

private:
    struct Tally {
        static constexpr int named = 4;

        QStringList names;
        int count = 0;

        /// True while there is room for a name.
        bool add() { return ++count <= named; }
        QString list() const;
    };

    Tally m_unknown;
    Tally m_unusable;
    Tally m_repeated;
};

} // namespace recre::snake
