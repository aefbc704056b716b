#include "core/cartable/Merger.h"

#include "core/cartable/PlayerImport.h"
#include "core/decks/DeckLibrary.h"
#include "core/games/snake/editing/LevelLibrary.h"
#include "core/games/snake/level/LevelJson.h"
#include "core/games/snake/level/Soundness.h"
#include "core/play/Files.h"
#include "core/play/FreeName.h"
#include "core/play/UserError.h"

#include <QDeadlineTimer>
#include <QJsonDocument>
#include <QThread>

#include <algorithm>

namespace recre::cartable {
namespace {

/// Decides whether each imported deck or level, given as JSON, is new, already in the library, or must be renamed.
class Placement {
public:
    explicit Placement(int maxNameLength) : m_maxNameLength(maxNameLength) {}

    void hold(const QJsonObject& item)
    {
        m_namesByContents[contentsOf(item)] << nameOf(item);
        m_names << nameOf(item);
    }

    ImportedItem place(const QJsonObject& item)
    {
        const QString name = nameOf(item);
        // An earlier merge, on this computer or the other, may have added a number to the item's name.
        for (const QString& held : m_namesByContents.value(contentsOf(item))) {
            if (held == name || isNumbered(held, name) || isNumbered(name, held))
                return {ImportedItem::Status::Known, name, held};
        }
        const QString free = name.isEmpty() ? name : freeName(name, m_names, m_maxNameLength);
        m_names << free;
        return {free == name ? ImportedItem::Status::New : ImportedItem::Status::Renamed, name, free};
    }

private:
    static QString nameOf(const QJsonObject& item) { return item["name"].toString(); }
    static QByteArray contentsOf(QJsonObject item)
    {
        item.remove("name");
        return QJsonDocument(item).toJson(QJsonDocument::Compact);
    }

    /// Whether freeName() could have made `name` from `original` by adding a number, perhaps after shortening it.
    bool isNumbered(const QString& name, const QString& original) const
    {
        const QString stem = name.section(' ', 0, -2);
        const bool isFull = name.size() >= m_maxNameLength - 1;
        return name.section(' ', -1).toInt() > 1 && (isFull ? original.startsWith(stem) : original == stem);
    }

    int m_maxNameLength;
    QStringList m_names;
    QHash<QByteArray, QStringList> m_namesByContents;
};

/// The hashes of the cartable's photos that its decks use and that the library lacks.
QStringList photosToAdd(const Cartable& cartable, const DeckLibrary& library)
{
    QStringList hashes;
    for (const Deck& deck : cartable.decks)
        hashes << deck.photos;
    hashes.removeDuplicates();
    hashes.removeIf(
        [&](const QString& hash) { return !cartable.photos.contains(hash) || QFile::exists(library.photoPath(hash)); });
    return hashes;
}

MergeReport placeItems(const Cartable& cartable, const QString& dataFolder)
{
    MergeReport report;
    if (!cartable.decks.empty()) {
        const DeckLibrary library(decksFolderIn(dataFolder));
        Placement placement(Deck::maxWordLength);
        for (const auto& [fileVersion, deck] : library.decks())
            placement.hold(deck.toJson());
        for (const Deck& deck : cartable.decks)
            report.decks.push_back(placement.place(deck.toJson()));
        report.newPhotos = static_cast<int>(photosToAdd(cartable, library).size());
    }
    if (!cartable.levels.empty()) {
        Placement placement(snake::maxNameLength);
        for (const snake::SavedLevel& saved : snake::LevelLibrary(dataFolder).list().levels)
            placement.hold(snake::toJson(saved.level));
        for (const snake::Level& level : cartable.levels)
            report.levels.push_back(placement.place(snake::toJson(level)));
    }
    return report;
}

/// Writes the new photos, decks and levels. Adds each path to `written` at once, so a failure can be undone.
void writeItems(const Cartable& cartable, const MergeReport& report, const QString& dataFolder, QStringList& written)
{
    const QDir decksFolder(decksFolderIn(dataFolder));
    const DeckLibrary decks(decksFolder.path());
    const auto hold = cartable.decks.empty() ? nullptr : decks.lockPhotos();
    for (const QString& hash : photosToAdd(cartable, decks)) {
        FileStore(decks.photoFolder(), 0).write(decks.photoPath(hash), cartable.photos[hash]);
        written << decks.photoPath(hash);
    }
    for (auto arrival = report.decks.begin(); Deck deck : cartable.decks) {
        deck.ownName = arrival->nameHere;
        if (arrival++->status != ImportedItem::Status::Known)
            written << decksFolder.filePath(decks.save(deck).id);
    }
    const snake::LevelLibrary levels(dataFolder);
    for (auto arrival = report.levels.begin(); snake::Level level : cartable.levels) {
        level.name = arrival->nameHere;
        if (arrival++->status != ImportedItem::Status::Known)
            written << levels.fileStore().pathOf(levels.save(level).id);
    }
}

/// Runs the steps of an import in transactions that each hold the lock briefly.
class BatchWriter {
public:
    explicit BatchWriter(storage::DataFolder& folder) : m_folder(folder) {}

    bool hasWritten() const { return m_hasWritten; }

    void add(storage::Task step, qsizetype bytes)
    {
        constexpr std::size_t mostSteps = 4000;
        m_steps.push_back(std::move(step));
        m_bytes += bytes;
        if (m_steps.size() == mostSteps || m_bytes > 4 * Files::megabyte)
            flush();
    }

    void flush()
    {
        using namespace std::chrono_literals;
        for (auto step = m_steps.begin(); step != m_steps.end();) {
            // Pause between transactions, so that a window waiting for the lock can take it.
            QThread::msleep(m_pause.remainingTime());
            m_folder.write([&](storage::Connection& sql) {
                for (const QDeadlineTimer turn(200ms); step != m_steps.end() && !turn.hasExpired(); ++step)
                    (*step)(sql);
            });
            m_hasWritten = true;
            m_pause.setRemainingTime(20ms);
        }
        m_steps.clear();
        m_bytes = 0;
    }

private:
    storage::DataFolder& m_folder;
    std::vector<storage::Task> m_steps;
    qsizetype m_bytes = 0;
    QDeadlineTimer m_pause;
    bool m_hasWritten = false;
};

} // namespace

MergeReport preview(const Cartable& cartable, const QString& dataFolder, const storage::DatabaseReader& database,
                    const Progress& progress)
{
    const MergeReport items = placeItems(cartable, dataFolder);
    MergeReport report = items;
    if (!cartable.players.people.empty()) {
        database([&](storage::Connection& sql) {
            // Reset the report, as this task runs again after a salvage.
            report = items;
            PlayerImport(cartable, report).preview(sql, progress);
        });
    }
    return report;
}

MergeReport merge(const Cartable& cartable, const QString& dataFolder, const std::set<int>& samePeople,
                  const Progress& progress)
{
    storage::DataFolder folder(dataFolder);
    const bool hasPeople = !cartable.players.people.empty();
    // An empty write detects an unusable database before any file is written.
    if (hasPeople || !folder.hasDatabase())
        folder.write([](storage::Connection&) {});
    MergeReport report = placeItems(cartable, dataFolder);
    QStringList written;
    BatchWriter batches(folder);
    try {
        writeItems(cartable, report, dataFolder, written);
        if (hasPeople) {
            PlayerImport import(cartable, report);
            import.run(samePeople, std::bind_front(&BatchWriter::add, &batches), progress);
            batches.flush();
        }
    } catch (const UserError& error) {
        if (batches.hasWritten()) {
            throw UserError(
                QCoreApplication::translate(
                    "Cartable",
                    "%1. Une partie du cartable est déjà ajoutée : ouvrez-le de nouveau pour ajouter le reste")
                    .arg(error.cause()));
        }
        for (const QString& path : written)
            QFile::remove(path);
        throw;
    }
    return report;
}

} // namespace recre::cartable
