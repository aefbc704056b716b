#pragma once

#include "core/cartable/Merger.h"

namespace recre::cartable {

/// Translated descriptions of a cartable and of a merge, for the dialogs and the command line.
class Messages {
    Q_DECLARE_TR_FUNCTIONS(Messages)

public:
    /// Lists the contents, such as « 2 paquets, 26 profils et 40 résultats ». Empty for an empty cartable.
    static QString contents(const Cartable& cartable);
    /// Like contents(), but lists only what the merge adds.
    static QString additions(const MergeReport& report);
    /// One sentence to show after a merge.
    static QString outcome(const MergeReport& report);
    /// A sentence for each profile, deck or level that was given another name.
    static QStringList renamings(const MergeReport& report);
};

} // namespace recre::cartable
