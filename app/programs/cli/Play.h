#pragma once

#include "app/programs/cli/Cli.h"
#include "core/play/GameModel.h"

namespace recre::cli {

/// The recre-cli command `play`, which plays a game without a window and prints it as JSON.
class Play {
    Q_DECLARE_TR_FUNCTIONS(Play)

public:
    static QList<QCommandLineOption> options();
    /// Runs the command. `words` are the positional arguments after the command.
    static void run(const QStringList& words, const CommandLine& line, Console console);

private:
    struct BotTurn {
        BotLevel level;
        int moves;
    };

    static std::optional<BotTurn> readBot(const CommandLine& line);
    static std::unique_ptr<GameModel> load(const QStringList& words, const CommandLine& line);
    static std::unique_ptr<GameModel> start(const QStringList& words, const CommandLine& line, Console console);
    static void applySetting(const Game& game, Setup& setup, const QString& setting);
    static void playMoves(GameModel& model, const QString& text);
    static void print(const GameModel& model, QTextStream& out);
};

} // namespace recre::cli
