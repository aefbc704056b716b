#pragma once

#include "app/kit/language/CommandLine.h"
#include "core/play/Game.h"

namespace recre {

/// The parsed command line of `recre`. At most one of the fields is set, apart from `dataFolder`.
struct Arguments {
    Q_DECLARE_TR_FUNCTIONS(Arguments)

public:
    /// The text of `--help` or `--version`.
    std::optional<QString> answer;
    const Game* game = nullptr;
    std::optional<Setup> deal;
    QString file;
    /// Empty for the usual folder.
    QString dataFolder;

    /// Parses the command line. Throws a UsageError, or a UserError for a mistyped code.
    static Arguments read(const QStringList& words);
};

} // namespace recre
