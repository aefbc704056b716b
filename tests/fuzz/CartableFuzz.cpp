#include "core/cartable/Archive.h"
#include "core/cartable/ItemMerge.h"
#include "core/cartable/Messages.h"
#include "core/cartable/PlayerImport.h"
#include "core/classroom/Enrolment.h"
#include "core/database/Connection.h"
#include "core/storage/Csv.h"
#include "core/storage/Upgrade.h"
#include "core/zip/ZipWriter.h"
#include "tests/fuzz/Fuzz.h"

#include <algorithm>

#include <QTemporaryDir>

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
    return Archive::decode(bytes.startsWith('@') ? archiveOf(bytes) : bytes);
}

QByteArray encodeWhole(const Cartable& cartable)
{
    return Archive::encode(cartable, Archive::resultsOf(cartable));
}

/// Merges as an exchange does, which is also what an import does.
MergeReport importInto(storage::Connection& sql, const QString& folder, const Cartable& cartable)
{
    const MergeOptions options{.sharedFile = storage::SharedFileId{1}};
    ItemIndex index(sql, folder);
    const ItemMerge items(index, cartable, options);
    MergeReport report = items.report();
    index.save(options.today);
    PlayerImport(cartable, items.profileIds(), options, report).run([&sql](const storage::Task& step, qsizetype) {
        step(sql);
    });
    return report;
}

void enrolTwice(storage::Connection& sql, const QString& folder, const ClassList& list)
{
    for (const bool isAgain : {false, true}) {
        ItemIndex index(sql, folder);
        Enrolment enrolment(index, list, {});
        require(!isAgain || list.pupils.size() == 1 || std::ranges::all_of(enrolment.lines(), &Enrolment::Line::stays),
                "a list adds nobody twice");
        enrolment.apply();
        index.save(QDate::currentDate());
        for (const LocalItem& item : index.items())
            VersionedItem::fromJson(item.shared.toJson());
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    // Qt loads its SQLite driver only for an application.
    static int argumentCount = 0;
    static const QCoreApplication application(argumentCount, nullptr);

    const QByteArray input = bytesOf(data, size);
    const bool isCartable = input.startsWith('@') || input.startsWith("PK");
    const auto cartable = isCartable ? unlessRefused([&] { return cartableIn(input); }) : std::nullopt;
    const auto list = isCartable ? std::nullopt : unlessRefused([&] { return ClassList::read(input); });
    if (!cartable && !list)
        return 0;
    const QTemporaryDir folder;
    storage::Connection sql(":memory:");
    storage::upgradeSchema(sql);
    sql.run("PRAGMA foreign_keys = ON");
    if (!cartable) {
        enrolTwice(sql, folder.path(), list.value());
        return 0;
    }
    const QByteArray bytes = encodeWhole(*cartable);
    require(encodeWhole(Archive::decode(bytes)) == bytes, "a cartable comes back unchanged");

    importInto(sql, folder.path(), *cartable);
    const QByteArray results = storage::Csv::write(sql);
    const MergeReport again = importInto(sql, folder.path(), *cartable);
    require(Messages::additions(again).isEmpty() && storage::Csv::write(sql) == results, "twice adds nothing");
    for (Tournament tournament : cartable->players.tournaments) {
        for (; !tournament.isOver(); tournament.settle())
            tournament.next();
        require(std::ssize(tournament.placings()) == tournament.participants().size(),
                "a tournament can be played to its end");
    }
    return 0;
}
