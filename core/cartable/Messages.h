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
    /// Like additions(), for the items that have that status.
    static QString itemsWith(ImportedItem::Status status, const MergeReport& report);
    /// What a merge has added, changed and removed, in a sentence each.
    static QString outcome(const MergeReport& report);
    static bool changesAnything(const MergeReport& report);
    /// A sentence for each removal and each conflict.
    static QStringList warnings(const MergeReport& report);
    /// A sentence for each item that was given another name.
    static QStringList renamings(const MergeReport& report);
};

} // namespace recre::cartable
