#pragma once

#include "core/games/snake/level/LooseValue.h"

#include <QCoreApplication>
#include <QStringList>

namespace recre::snake {

/// Collects the keys that readDraft() ignores. Each warning names the first few of one kind, and counts them all.
class IgnoredKeys {
    Q_DECLARE_TR_FUNCTIONS(IgnoredKeys)

public:
    /// Records an unknown key. The warning suggests the nearest known key.
    void addUnknown(LooseValue key);
    /// Records an unknown key nested in another key's value, where the level's keys would be poor suggestions.
    void addMisplaced(LooseValue key);
    void addUnusable(const QString& key, LooseValue value);
    void addRepeated(LooseValue key);

    QStringList warnings() const;

private:
    struct Tally {
        static constexpr int named = 4;

        QStringList names;
        int count = 0;

        /// Counts one more key. True if the warning still has room for its name.
        bool add() { return ++count <= named; }
        QString list() const;
    };

    Tally m_unknown;
    Tally m_unusable;
    Tally m_repeated;
};

} // namespace recre::snake
