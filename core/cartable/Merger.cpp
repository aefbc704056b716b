#include "core/cartable/Merger.h"

#include "core/games/memory/decks/DeckLibrary.h"
#include "core/games/snake/editing/LevelLibrary.h"
#include "core/games/snake/level/LevelJson.h"
#include "core/games/snake/level/Soundness.h"
#include "core/play/FreeName.h"
#include "core/storage/Folder.h"

#include <QJsonDocument>
#include <QScopeGuard>

#include <algorithm>

namespace recre::cartable {
namespace {

/// Decides where decks, or levels, go among those that a library holds. It takes them as their JSON.
class Placement {
public:
    explicit Placement(int maxNameLength) : m_maxNameLength(maxNameLength) {}

    void hold(const QJsonObject& item)
    {
        m_namesByContents[contentsOf(item)] << nameOf(item);
        m_names << nameOf(item);
    }

    Arrival place(const QJsonObject& item)
    {
        const QString name = nameOf(item);
        // An earlier merge may have renamed it, here or where it comes from.
        for (const QString& held : m_namesByContents.value(contentsOf(item))) {
            if (held == name || isNumbered(held, name) || isNumbered(name, held))
                return {Arrival::Fate::Known, name, held};
        }
        const QString free = name.isEmpty() ? name : freeName(name, m_names, m_maxNameLength);
        m_names << free;
        return {free == name ? Arrival::Fate::New : Arrival::Fate::Renamed, name, free};
    }

private:
    static QString nameOf(const QJsonObject& item) { return item["name"].toString(); }
    static QByteArray contentsOf(QJsonObject item)
    {
        item.remove("name");
        return QJsonDocument(item).toJson(QJsonDocument::Compact);
    }

    /// Whether freeName() may have made it from the original, which it may have cut.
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

/// Those that its decks use and that the folder lacks.
QStringList photosToAdd(const Cartable& cartable, const memory::DeckLibrary& library)
{
    QStringList hashes;
    for (const memory::Deck& deck : cartable.decks)
        hashes << deck.photos;
    hashes.removeDuplicates();
    hashes.removeIf(
        [&](const QString& hash) { return !cartable.photos.contains(hash) || QFile::exists(library.photoPath(hash)); });
    return hashes;
}

Report placeItems(const Cartable& cartable, const QString& dataFolder)
{
    Report report;
    if (!cartable.decks.empty()) {
        const memory::DeckLibrary library(decksFolderIn(dataFolder));
        Placement placement(memory::Deck::maxWordLength);
        for (const auto& [ticket, deck] : library.decks())
            placement.hold(deck.toJson());
        for (const memory::Deck& deck : cartable.decks)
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

/// Each file is noted in `written` as soon as it exists.
void writeItems(const Cartable& cartable, const Report& report, const QString& dataFolder, QStringList& written)
{
    const QDir decksFolder(decksFolderIn(dataFolder));
    const memory::DeckLibrary decks(decksFolder.path());
    const auto hold = cartable.decks.empty() ? nullptr : decks.holdPhotos();
    for (const QString& hash : photosToAdd(cartable, decks)) {
        Shelf(decks.photoFolder(), 0).write(decks.photoPath(hash), cartable.photos[hash]);
        written << decks.photoPath(hash);
    }
    for (auto arrival = report.decks.begin(); memory::Deck deck : cartable.decks) {
        deck.ownName = arrival->nameHere;
        if (arrival++->fate != Arrival::Fate::Known)
            written << decksFolder.filePath(decks.save(deck).id);
    }
    const snake::LevelLibrary levels(dataFolder);
    for (auto arrival = report.levels.begin(); snake::Level level : cartable.levels) {
        level.name = arrival->nameHere;
        if (arrival++->fate != Arrival::Fate::Known)
            written << levels.shelf().pathOf(levels.save(level).id);
    }
}

} // namespace

Report preview(const Cartable& cartable, const QString& dataFolder)
{
    Report report = placeItems(cartable, dataFolder);
    if (!cartable.ledger.people.empty()) {
        storage::Folder::tryOut(dataFolder, [&](storage::Connection& sql) {
            report.ledger = storage::ledger::merge(sql, cartable.ledger, {});
        });
    }
    return report;
}

Report merge(const Cartable& cartable, const QString& dataFolder, const std::set<int>& samePeople)
{
    const bool hasPeople = !cartable.ledger.people.empty();
    // A database that cannot be used is found before any file is written.
    if (hasPeople || !storage::Folder::hasDatabase(dataFolder))
        storage::Folder::change(dataFolder, [](storage::Connection&) {});
    Report report = placeItems(cartable, dataFolder);
    QStringList written;
    auto undo = qScopeGuard([&written] {
        for (const QString& path : written)
            QFile::remove(path);
    });
    writeItems(cartable, report, dataFolder, written);
    if (hasPeople) {
        storage::Folder::change(dataFolder, [&](storage::Connection& sql) {
            report.ledger = storage::ledger::merge(sql, cartable.ledger, samePeople);
        });
    }
    undo.dismiss();
    return report;
}

} // namespace recre::cartable
