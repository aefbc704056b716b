#include "app/programs/cli/Cli.h"

#include "app/programs/cli/Cartables.h"
#include "app/programs/cli/Check.h"
#include "app/programs/cli/Play.h"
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
                            "  check-deck FICHIER       affiche une liste de paires de Memory telle qu’elle est lue\n"
                            "  results --data DOSSIER   affiche les résultats de tous les profils, en CSV\n"
                            "  export --data DOSSIER FICHIER\n"
                            "                           met tout le dossier dans un cartable\n"
                            "  import --data DOSSIER FICHIER\n"
                            "                           ajoute un cartable au dossier, sans rien remplacer"));
        line.addPositionalArgument(tr("commande"), tr("play, check-level, check-deck, results, export ou import."));
        line.addOptions(Play::options());
        line.addOptions(CheckDeck::options());
        line.addOption(
            {"data", tr("Pour results, export et import : le dossier qui contient recre.sqlite."), tr("DOSSIER")});
        if (const auto answer = line.read(arguments)) {
            console.out << *answer;
            return;
        }

        QStringList words = line.positionalArguments();
        if (words.isEmpty())
            throw UsageError{tr("Il manque la commande.")};
        const QString command = words.takeFirst();
        requireOwnOptions(command, line);
        if (command == "results")
            printResults(words, line, console);
        else if (command == "export")
            Cartables::exportAll(words, line, console);
        else if (command == "import")
            Cartables::import(words, line, console);
        else if (line.isSet("data"))
            throw UsageError{tr("--data ne vaut que pour results, export et import.")};
        else if (command == "play")
            Play::run(words, line, console);
        else if (command == "check-level")
            checkLevel(onlyFile(words, line), console);
        else if (command == "check-deck")
            CheckDeck::run(words, line, console);
        else
            throw UsageError{tr("La commande « %1 » n’existe pas.").arg(command)};
    }

private:
    /// check-deck takes no option but its own, and no other command takes those.
    static void requireOwnOptions(const QString& command, const CommandLine& line)
    {
        QStringList own;
        for (const QCommandLineOption& option : CheckDeck::options())
            own << option.names();
        for (const QString& name : line.optionNames()) {
            if (own.contains(name) != (command == "check-deck"))
                throw UsageError{tr("--%1 ne vaut pas pour %2.").arg(name, command)};
        }
    }

    static void printResults(const QStringList& words, const CommandLine& line, Console console)
    {
        const QString folder = line.value("data");
        if (!words.isEmpty() || folder.isEmpty() || line.optionNames().size() != 1)
            throw UsageError{tr("results attend --data DOSSIER, et rien d’autre.")};
        try {
            const storage::DataFolder data(folder);
            data.requireDatabase();
            QByteArray csv;
            data.reader()([&csv](storage::Connection& sql) { csv = storage::Csv::write(sql); });
            QStringDecoder keepingMark(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom);
            console.out << QString(keepingMark(csv));
        } catch (const UserError& error) {
            throw UserError(tr("impossible de lire les résultats de « %1 » : %2").arg(folder, error.cause()));
        }
    }

    static QString onlyFile(const QStringList& words, const CommandLine& line)
    {
        if (words.size() != 1 || !line.optionNames().isEmpty())
            throw UsageError{tr("Cette commande attend un seul fichier, sans option.")};
        return words.front();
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
