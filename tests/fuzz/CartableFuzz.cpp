#include "core/cartable/Archive.h"
#include "core/cartable/ClassList.h"
#include "core/cartable/PlayerImport.h"
#include "core/database/Connection.h"
#include "core/storage/Csv.h"
#include "core/storage/Upgrade.h"
#include "core/zip/ZipWriter.h"
#include "tests/fuzz/Fuzz.h"

#include <algorithm>

using namespace recre;
using namespace recre::cartable;
using namespace recre::fuzz;

namespace {

/// Checksums keep mutations out of an archive, so a text stands for one: each entry is `@NAME`, a line break, and its
/// contents.
QByteArray archiveOf(const QByteArray& text)
{
    const QByteArrayList parts = text.mid(1).split('@');
    std::vector<ZipEntry> entries;
    entries.reserve(parts.size());
    for (const QByteArray& part : parts)
        entries.push_back({QString::fromUtf8(part.left(part.indexOf('\n'))), part.mid(part.indexOf('\n') + 1)});
    return zipped(entries);
}

Cartable cartableIn(const QByteArray& bytes)
{
    if (bytes.startsWith('@'))
        return Archive::decode(archiveOf(bytes));
    return bytes.startsWith("PK") ? Archive::decode(bytes) : ClassList::read(bytes).profiles();
}

QByteArray encodeWhole(const Cartable& cartable)
{
    return Archive::encode(cartable, Archive::resultsOf(cartable));
}

MergeReport importInto(storage::Connection& sql, const Cartable& cartable)
{
    MergeReport report;
    PlayerImport(cartable, report).run({}, [&sql](const storage::Task& step, qsizetype) { step(sql); });
    return report;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    // Qt loads its SQLite driver only for an application.
    static int argumentCount = 0;
    static const QCoreApplication application(argumentCount, nullptr);

    const auto cartable = unlessRefused([&] { return cartableIn(bytesOf(data, size)); });
    if (!cartable)
        return 0;
    const QByteArray bytes = encodeWhole(*cartable);
    require(encodeWhole(Archive::decode(bytes)) == bytes, "a cartable comes back unchanged");

    storage::Connection sql(":memory:");
    storage::upgradeSchema(sql);
    sql.run("PRAGMA foreign_keys = ON");
    importInto(sql, *cartable);
    const QByteArray results = storage::Csv::write(sql);
    const MergeReport again = importInto(sql, *cartable);
    require(again.newResults == 0 && again.newUnfinished == 0 && again.newTournaments == 0 &&
                storage::Csv::write(sql) == results &&
                std::ranges::count(again.people, ImportedItem::Status::Known, &ImportedItem::status) ==
                    std::ssize(again.people),
            "twice adds nothing");
    for (Tournament tournament : cartable->players.tournaments) {
        for (; !tournament.isOver(); tournament.settle())
            tournament.next();
        require(std::ssize(tournament.placings()) == tournament.participants().size(),
                "a tournament can be played to its end");
    }
    return 0;
}
