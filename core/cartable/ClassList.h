#pragma once

#include "core/cartable/Cartable.h"

namespace recre::cartable {

/// A list of pupils' names, typed, pasted or read from a spreadsheet. ClassListDialog turns the list into profiles.
struct ClassList {
    Q_DECLARE_TR_FUNCTIONS(ClassList)

public:
    static constexpr int maxNames = 500;

    /// The full names, even those that are too long for a profile.
    QStringList names;
    /// Sentences for the user on what was guessed, shortened or left out.
    QStringList notes;

    /// Reads the names from any format that sheets::readSheet() accepts. Throws a UserError.
    static ClassList read(const QByteArray& bytes);
    /// A cartable with a profile per name. The same names, in any order or case, give the same identities everywhere.
    Cartable profiles() const;
};

} // namespace recre::cartable
