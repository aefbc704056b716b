#include "core/sharing/Exchange.h"

#include "core/cartable/Archive.h"
#include "core/cartable/Merger.h"
#include "core/library/FileStore.h"
#include "core/play/UserError.h"
#include "core/sharing/Publisher.h"
#include "core/sharing/SharingSettings.h"

namespace recre::sharing {

using namespace storage;
using cartable::ImportedItem;

namespace {

/// Brings the table of known files into line with the folder, and returns the rows of the files to read, in order.
std::vector<known_files::Row> noteFiles(Connection& sql, const std::vector<SharedFile>& files,
                                        const QStringList& deletedFiles)
{
    std::map<QString, known_files::Row> known;
    for (const known_files::Row& row : known_files::all(sql))
        known[row.file.name()] = row;
    const bool isFirstExchange = known.empty();
    const QDateTime now = QDateTime::currentDateTimeUtc();
    std::vector<known_files::Row> unread;
    for (const SharedFile& file : files) {
        const auto found = known.extract(file.name());
        known_files::Row row =
            found ? found.mapped()
                  : known_files::add(sql, {.file = file,
                                           .isOwn = deletedFiles.contains(file.name()),
                                           .seenAt = isFirstExchange ? std::min(file.modified, now) : now});
        if (row.stamp == file.stamp())
            continue;
        known_files::release(sql, row.id);
        row.file = file;
        unread.push_back(row);
    }
    // The row of an own file stays, in case the file comes back.
    for (const auto& [name, missing] : known)
        (missing.isOwn ? known_files::release : known_files::remove)(sql, missing.id);
    return unread;
}

/// The name under which this computer writes. It takes a new one if a copy of its disk writes under the same.
QString computerOf(const QString& dataFolder, const std::vector<known_files::Row>& unread)
{
    SharingSettings settings = SharingSettings::read(dataFolder);
    const auto isFromCopy = [&settings](const known_files::Row& row) {
        return !row.isOwn && row.file.computer == settings.computer;
    };
    if (settings.computer.isEmpty() || std::ranges::any_of(unread, isFromCopy)) {
        settings.computer = SharingSettings::newComputer();
        SharingSettings::update(dataFolder,
                                [&settings](SharingSettings& stored) { stored.computer = settings.computer; });
    }
    return settings.computer;
}

void addTo(cartable::MergeReport& total, const cartable::MergeReport& report)
{
    for (const ImportedItem& item : report.items()) {
        // Several files may change the same item.
        const bool isCounted = item.status == ImportedItem::Status::Changed &&
                               std::ranges::any_of(total.others, [&item](const ImportedItem& earlier) {
                                   return earlier.kind == item.kind && earlier.nameHere == item.name;
                               });
        const bool isChange =
            item.status != ImportedItem::Status::Known && item.status != ImportedItem::Status::LeftOut;
        if ((isChange && !isCounted) || item.hasContentsConflict || item.hasNameConflict)
            total.others.push_back(item);
    }
    total.newPhotos += report.newPhotos;
    total.newResults += report.newResults;
    total.newUnfinished += report.newUnfinished;
    total.newTournaments += report.newTournaments;
}

} // namespace

ExchangeReport exchange(const QString& dataFolder, const SharedFolder& shared, QDate today, const Progress& progress)
{
    constexpr int patienceMilliseconds = 10'000;
    const auto lock = FileStore(dataFolder, 0).tryLock("exchange", patienceMilliseconds);
    if (!lock)
        throw UserError(QCoreApplication::translate(
            "Exchange", "une autre fenêtre est en train d’échanger avec le dossier partagé"));
    const std::vector<SharedFile> files = shared.list();
    DataFolder data(dataFolder);
    std::vector<known_files::Row> unread;
    data.write(
        [&](Connection& sql) { unread = noteFiles(sql, files, SharingSettings::read(dataFolder).deletedFiles); });
    const QString computer = computerOf(dataFolder, unread);

    ExchangeReport report;
    for (int done = 0; const known_files::Row& row : unread) {
        progress.report(done++, static_cast<double>(unread.size()));
        const QString path = shared.pathOf(row.file);
        try {
            addTo(report.merged,
                  cartable::merge(cartable::Archive::read(path), dataFolder, {.sharedFile = row.id, .today = today}));
            data.write([&row](Connection& sql) { known_files::setStamp(sql, row.id, row.file.stamp()); });
        } catch (const UserError& error) {
            data.write([&row](Connection& sql) { known_files::release(sql, row.id); });
            // Its computer may have just replaced the file. An own file is replaced below.
            if (QFile::exists(path) && !row.isOwn)
                report.skipped << error.opening(path).sentence();
        }
    }
    try {
        Publisher(data, dataFolder, shared, computer).publish(today, progress);
    } catch (const UserError& error) {
        report.problem = error.sentence();
    }
    return report;
}

} // namespace recre::sharing
