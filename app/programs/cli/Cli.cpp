#include "app/programs/cli/Cli.h"

#include "app/programs/cli/Cartables.h"
#include "app/programs/cli/Check.h"
#include "app/programs/cli/Classes.h"
#include "app/programs/cli/Play.h"
#include "core/classroom/ProgressCsv.h"
#include "core/play/DiskError.h"
#include "core/play/UserError.h"
#include "core/storage/Csv.h"
#include "core/storage/DataFolder.h"

#include <QStringDecoder>

#include <cerrno>

namespace recre::cli {
namespace {

class Cli {
    Q_DECLARE_TR_FUNCTIONS(Cli)

public:
    static void run(const QStringList& arguments, Console console)
    {
        CommandLine line(tr("Les jeux de Récré, sans fenêtre.\n\n"
                            "  play JEU                 joue une partie et l’affiche en JSON\n"
                            "  play --load FICHIER      continue une partie enregistrée\n"
                            "  check-level FICHIER      affiche un niveau de Snake tel qu’il sera joué\n"
                            "  check-deck FICHIER       affiche une liste de paires telle qu’elle est lue\n"
                            "  check-names FICHIER      affiche une liste de classe telle qu’elle est lue\n"
                            "  enrol --data DOSSIER [--class NOM] [--remove-missing] FICHIER\n"
                            "                           inscrit une classe, ou met sa liste à jour\n"
                            "  profiles --data DOSSIER  affiche les noms des profils\n"
                            "  results --data DOSSIER   affiche les résultats de tous les profils, en CSV\n"
                            "  progress --data DOSSIER  affiche ce que sait chaque élève, en CSV\n"
                            "  export --data DOSSIER FICHIER\n"
                            "                           met tout le dossier dans un cartable\n"
                            "  import --data DOSSIER [--restore] FICHIER\n"
                            "                           apporte au dossier ce qu’un cartable a de nouveau\n"
                            "  sync --data DOSSIER PARTAGE\n"
                            "                           fait un échange avec le dossier partagé"));
        line.addPositionalArgument(tr("commande"), tr("L’une des commandes ci-dessus."));
        line.addOptions(Play::options());
        line.addOptions(CheckDeck::options());
        line.addOptions(
            {{"data", tr("Le dossier qui contient recre.sqlite."), tr("DOSSIER"), portableDataFolder()},
             {"class", tr("Pour enrol : le nom de la classe."), tr("NOM")},
             {"remove-missing", tr("Pour enrol : retire de tous les ordinateurs les élèves absents de la liste.")},
             {"restore", tr("Pour import : récupère aussi ce qui a été supprimé ici.")}});
        if (const auto answer = line.read(arguments)) {
            console.out << *answer;
            return;
        }

        QStringList words = line.positionalArguments();
        if (words.isEmpty())
            throw UsageError{tr("Il manque la commande.")};
        const QString command = words.takeFirst();
        const std::vector<Command> all = commands();
        const auto found = std::ranges::find(all, command, &Command::name);
        if (found == all.end())
            throw UsageError{tr("La commande « %1 » n’existe pas.").arg(command)};
        checkUsage(*found, words, line);
        found->run(words, line, console);
    }

private:
    struct Command {
        QString name;
        void (*run)(const QStringList& words, const CommandLine& line, Console console);
        /// The number of paths after the command's name. Unset if the command checks its words itself.
        std::optional<int> paths;
        /// A command that has `data` among its options requires it.
        QStringList options;
    };

    static std::vector<Command> commands()
    {
        const auto namesOf = [](const QList<QCommandLineOption>& options) {
            QStringList names;
            for (const QCommandLineOption& option : options)
                names << option.names();
            return names;
        };
        const auto printLevel = [](const QStringList& words, const CommandLine&, Console console) {
            checkLevel(words.front(), console);
        };
        return {{"play", Play::run, std::nullopt, namesOf(Play::options())},
                {"check-level", printLevel, 1},
                {"check-deck", CheckDeck::run, std::nullopt, namesOf(CheckDeck::options())},
                {"check-names", Classes::checkNames, 1, {"sheet"}},
                {"enrol", Classes::enrol, 1, {"data", "class", "remove-missing", "sheet"}},
                {"profiles", Classes::printProfiles, 0, {"data"}},
                {"results", printResults, 0, {"data"}},
                {"progress", printProgress, 0, {"data"}},
                {"export", Cartables::exportAll, 1, {"data"}},
                {"import", Cartables::import, 1, {"data", "restore"}},
                {"sync", Cartables::sync, 1, {"data"}}};
    }

    static void checkUsage(const Command& command, const QStringList& words, const CommandLine& line)
    {
        for (const QString& name : line.optionNames()) {
            if (!command.options.contains(name))
                throw UsageError{tr("--%1 ne vaut pas pour %2.").arg(name, command.name)};
        }
        if (command.options.contains("data") && (line.values("data").size() != 1 || line.value("data").isEmpty()))
            throw UsageError{tr("%1 attend --data DOSSIER.").arg(command.name)};
        if (command.paths && (words.size() != *command.paths || words.contains(QString())))
            throw UsageError{(command.paths == 0 ? tr("%1 n’attend pas de fichier.") : tr("%1 attend un seul fichier."))
                                 .arg(command.name)};
    }

    static void printResults(const QStringList& /*words*/, const CommandLine& line, Console console)
    {
        printCsv(line.value("data"), console, [](const QString& /*folder*/, const storage::DatabaseReader& database) {
            QByteArray csv;
            database([&csv](storage::Connection& sql) { csv = storage::Csv::write(sql); });
            return csv;
        });
    }

    static void printProgress(const QStringList& /*words*/, const CommandLine& line, Console console)
    {
        printCsv(line.value("data"), console, ProgressCsv::write);
    }

    static void printCsv(const QString& folder, Console console,
                         QByteArray (*write)(const QString& folder, const storage::DatabaseReader& database))
    {
        try {
            const storage::DataFolder data(folder);
            data.requireDatabase();
            const QByteArray csv = write(folder, data.reader());
            QStringDecoder keepingMark(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom);
            console.out << QString(keepingMark(csv));
        } catch (const UserError& error) {
            throw UserError(tr("impossible de lire les résultats de « %1 » : %2").arg(folder, error.cause()));
        }
    }
};

} // namespace

ExitStatus run(const QStringList& arguments, Console console)
{
    try {
        Cli::run(arguments, console);
        console.out.flush();
        if (console.out.status() != QTextStream::Ok)
            throw UserError(Cli::tr("le résultat n’a pas pu être écrit : %1").arg(causeOf(diskErrorOf(errno))));
        return ExitStatus::Done;
    } catch (const UsageError& error) {
        console.err << usageText(error);
        return ExitStatus::WrongUsage;
    } catch (const UserError& error) {
        console.err << error.sentence() << '\n';
        return ExitStatus::RefusedInput;
    }
}

} // namespace recre::cli
