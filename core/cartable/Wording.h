#pragma once

#include "core/cartable/Merger.h"

namespace recre::cartable {

/// Cartables in words, for the window and the command line.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    /// « 2 paquets, 26 profils et 40 résultats ». Empty for nothing.
    static QString contents(const Cartable& cartable);
    /// The same for what is new.
    static QString additions(const Report& report);
    /// After a merge, in one sentence.
    static QString outcome(const Report& report);
    /// A sentence for each profile, deck or level that was given another name.
    static QStringList renamings(const Report& report);
};

} // namespace recre::cartable
