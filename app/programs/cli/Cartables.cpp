#include "app/programs/cli/Cartables.h"

#include "core/cartable/Archive.h"
#include "core/cartable/ExportSelection.h"
#include "core/cartable/Messages.h"
#include "core/play/Files.h"
#include "core/play/UserError.h"
#include "core/sharing/Exchange.h"

namespace recre::cli {
namespace {

using namespace cartable;

void print(const MergeReport& report, Console console)
{
    for (const QString& note : Messages::warnings(report) + Messages::renamings(report))
        console.err << note << '\n';
    console.out << Messages::outcome(report) << '\n';
}

} // namespace

void Cartables::exportAll(const QStringList& words, const CommandLine& line, Console console)
{
    const QString folder = line.value("data");
    const QString& path = words.front();
    Cartable contents;
    try {
        ExportSelection selection = ExportSelection::of(folder);
        contents = selection.pack();
        for (const QString& note : selection.notes)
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

void Cartables::sync(const QStringList& words, const CommandLine& line, Console console)
{
    const sharing::SharedFolder shared(words.front());
    shared.prepare();
    const sharing::ExchangeReport report = sharing::exchange(line.value("data"), shared);
    for (const QString& note : report.skipped)
        console.err << note << '\n';
    print(report.merged, console);
    if (!report.problem.isEmpty())
        throw UserError(report.problem.chopped(1));
}

void Cartables::import(const QStringList& words, const CommandLine& line, Console console)
{
    const QString folder = line.value("data");
    const QString& path = words.front();
    Cartable contents;
    try {
        contents = Archive::read(path);
    } catch (const UserError& error) {
        throw error.opening(path);
    }
    try {
        const MergeReport report = merge(contents, folder, {.restoresDeleted = line.isSet("restore")});
        if (const QString leftOut = Messages::itemsWith(ImportedItem::Status::LeftOut, report); !leftOut.isEmpty())
            console.err << tr("Ce qui a été supprimé ici n’est pas revenu (%1) : --restore le récupère.").arg(leftOut)
                        << '\n';
        print(report, console);
    } catch (const UserError& error) {
        throw UserError(tr("impossible d’ajouter le cartable à « %1 » : %2").arg(folder, error.cause()));
    }
}

} // namespace recre::cli
