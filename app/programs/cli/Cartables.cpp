#include "app/programs/cli/Cartables.h"

#include "core/cartable/Archive.h"
#include "core/cartable/ExportSelection.h"
#include "core/cartable/Messages.h"
#include "core/play/Files.h"
#include "core/play/UserError.h"

namespace recre::cli {
namespace {

using namespace cartable;

/// The paths of the data folder and of the cartable file, from the command line.
std::pair<QString, QString> pathsIn(const QStringList& words, const CommandLine& line)
{
    if (words.size() != 1 || line.value("data").isEmpty() || line.optionNames().size() != 1)
        throw UsageError{Cartables::tr("Cette commande attend --data DOSSIER et un fichier, et rien d’autre.")};
    return {line.value("data"), words.front()};
}

} // namespace

void Cartables::exportAll(const QStringList& words, const CommandLine& line, Console console)
{
    const auto [folder, path] = pathsIn(words, line);
    Cartable contents;
    try {
        ExportSelection inventory = ExportSelection::of(folder);
        contents = inventory.pack();
        for (const QString& note : inventory.notes)
            console.err << note << '\n';
    } catch (const UserError& error) {
        throw UserError(tr("impossible de lire les données de « %1 » : %2").arg(folder, error.cause()));
    }
    try {
        Files::write(path, contents.file);
    } catch (const UserError& error) {
        throw error.saving(path);
    }
    const QString held = Messages::contents(contents);
    console.out << (held.isEmpty() ? tr("Ce cartable est vide.") : tr("« %1 » emporte %2.").arg(path, held)) << '\n';
}

void Cartables::import(const QStringList& words, const CommandLine& line, Console console)
{
    const auto [folder, path] = pathsIn(words, line);
    Cartable contents;
    try {
        contents = Archive::read(path);
    } catch (const UserError& error) {
        throw error.opening(path);
    }
    try {
        const MergeReport report = merge(contents, folder);
        for (const QString& note : Messages::renamings(report))
            console.err << note << '\n';
        console.out << Messages::outcome(report) << '\n';
    } catch (const UserError& error) {
        throw UserError(tr("impossible d’ajouter le cartable à « %1 » : %2").arg(folder, error.cause()));
    }
}

} // namespace recre::cli
