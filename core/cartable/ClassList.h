#pragma once

#include "core/cartable/Cartable.h"

namespace recre::cartable {

/// The names of a class, as a teacher has them: typed, pasted, or in a spreadsheet.
struct ClassList {
    Q_DECLARE_TR_FUNCTIONS(ClassList)

public:
    static constexpr int maxNames = 500;

    /// Whole, even those that are too long for a profile.
    QStringList names;
    /// Sentences on what was guessed, cut or left out.
    QStringList notes;

    /// Whatever sheets::readSheet() reads. Throws a UserError.
    static ClassList read(const QByteArray& bytes);
    /// The same names, in any order and letter case, give the same people on every computer.
    Cartable profiles() const;
};

} // namespace recre::cartable
