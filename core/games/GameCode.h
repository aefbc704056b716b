#pragma once

#include "core/play/Record.h"

#include <QCoreApplication>

namespace recre {

/// Converts a Setup to and from a code short enough to copy by hand, such as PX-7K3M-92QD: the game's prefix, then in
/// Crockford's base 32 the seed, the options and two check digits. Used by the code dialog and the command line.
class GameCode {
    Q_DECLARE_TR_FUNCTIONS(GameCode)

public:
    /// The code of `setup`. Empty for a personal level or deck, and for a long seed.
    static std::optional<QString> write(const Setup& setup);
    /// What write() gives for the same setup with another seed. `code` comes from write().
    static std::optional<QString> withSeed(const QString& code, std::uint64_t seed);
    /// Parses a code, accepting any letter case, spaces, dashes, O for 0, and I or L for 1. Throws a UserError for a
    /// mistyped code.
    static Setup read(const QString& typed);
};

} // namespace recre
