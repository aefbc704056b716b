#pragma once

#include "app/programs/cli/Cli.h"
#include "core/decks/ListReading.h"
#include "core/games/snake/level/Level.h"

namespace recre::cli {

/// The index of the sheet that `--sheet` names, if it is given. Throws a UsageError.
std::optional<int> sheetOf(const CommandLine& line);
/// Reads a list as a deck named after its file, and prints the notes on it. Throws a UserError.
Deck readDeck(const QString& path, const ListChoices& choices, Console console);

/// Reads a Snake level file and prints a warning for each repair. Throws a UserError that names the file.
snake::Level readLevel(const QString& path, Console console);

void checkLevel(const QString& path, Console console);

/// The recre-cli command `check-deck`.
class CheckDeck {
    Q_DECLARE_TR_FUNCTIONS(CheckDeck)

public:
    static QList<QCommandLineOption> options();
    /// Prints one pair a line, with a tab between its words.
    static void run(const QStringList& words, const CommandLine& line, Console console);
};

} // namespace recre::cli
