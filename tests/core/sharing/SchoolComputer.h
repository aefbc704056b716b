#pragma once

#include "core/cartable/Archive.h"
#include "core/cartable/ExportSelection.h"
#include "core/cartable/Merger.h"
#include "core/cartable/Messages.h"
#include "core/classroom/Enrolment.h"
#include "core/decks/DeckLibrary.h"
#include "core/games/memory/Memory.h"
#include "core/games/snake/editing/LevelLibrary.h"
#include "core/play/Files.h"
#include "core/sharing/Exchange.h"
#include "core/trash/Trash.h"
#include "core/zip/ZipReader.h"
#include "tests/core/storage/Samples.h"

#include <QDirIterator>
#include <QTemporaryDir>

namespace recre::samples {

/// One data folder, with what a teacher and her pupils do to it.
struct SchoolComputer {
    QString folder;
    QDate today{2026, 9, 7};

    QString enrol(const QByteArray& names, const Enrolment::Options& options = {}) const
    {
        QString outcome;
        ItemIndex::update(
            folder,
            [&](ItemIndex& index) {
                Enrolment enrolment(index, ClassList::read(names), options);
                outcome = enrolment.outcome();
                enrolment.apply();
            },
            today);
        return outcome;
    }

    std::vector<Profile> profiles() const { return Storage(folder).profiles().withoutPlaceholder(); }
    QStringList names() const
    {
        QStringList found;
        for (const Profile& profile : profiles())
            found << profile.name;
        found.sort();
        return found;
    }
    Profile profile(const QString& name) const
    {
        const std::vector<Profile> all = profiles();
        return all.at(std::ranges::find(all, name, &Profile::name) - all.begin());
    }
    std::vector<SchoolClass> classes() const { return SchoolClass::all(folder, storage::DataFolder(folder).reader()); }
    void rename(const QString& name, const QString& newName) const
    {
        Profile renamed = profile(name);
        renamed.name = newName;
        Storage(folder).profiles().update(renamed);
    }
    void deleteHere(const QString& name) const { Storage(folder).profiles().moveToTrash(profile(name).id, today); }
    void removeEverywhere(ItemKind kind, const QString& place) const
    {
        ItemIndex::update(
            folder, [&](ItemIndex& index) { index.at(kind, place)->shared.setRemoved(true); }, today);
    }

    void win(const QString& name, int number) const
    {
        WatchedStorage(folder).finish(profile(name).id, sampleGame(number), victory);
    }
    void winOn(const Deck& deck, const QString& name, int number) const
    {
        const Record record{.setup = memory::game().setupFor({{2, 2}, deck}, {SeatType{}}), .id = sampleId(number)};
        WatchedStorage(folder).finish(profile(name).id, record, victory);
    }
    int gamesOf(const QString& name) const
    {
        return Storage(folder).standings().tally(profile(name).id, "proximity").played;
    }
    /// The lines of `recre-cli results`, sorted.
    QByteArrayList results() const
    {
        QByteArrayList lines = csvOf(folder).split('\n');
        std::ranges::sort(lines);
        return lines;
    }

    DeckLibrary library() const { return DeckLibrary(decksFolderIn(folder)); }
    DeckLibrary::Entry deck(int index = 0) const { return library().decks().at(index); }
    void editDeck(const std::function<void(Deck&)>& change, int index = 0) const
    {
        auto [fileVersion, edited] = deck(index);
        edited.key = edited.recordKey();
        change(edited);
        library().save(edited, fileVersion);
    }
    /// Each deck as « name: word word… ».
    QStringList decks() const
    {
        QStringList found;
        for (const DeckLibrary::Entry& entry : library().decks()) {
            found << entry.deck.ownName + ':';
            for (const WordPair& pair : entry.deck.pairs)
                found.back() += ' ' + pair.right;
        }
        return found;
    }

    QStringList trash() const
    {
        Storage storage(folder);
        QStringList found;
        for (const TrashItem& item : Trash(storage).items(today))
            found << item.name;
        return found;
    }
    void emptyTrash() const
    {
        Storage storage(folder);
        Trash(storage).erase(Trash(storage).items(today));
    }
    void restore(const QString& name) const
    {
        Storage storage(folder);
        for (const TrashItem& item : Trash(storage).items(today)) {
            if (item.name == name)
                Trash(storage).restore(item);
        }
    }

    cartable::Cartable pack() const { return cartable::ExportSelection::of(folder).pack(); }
    cartable::MergeReport import(const cartable::Cartable& contents, bool restores = false) const
    {
        return cartable::merge(contents, folder, {.restoresDeleted = restores, .today = today});
    }
    sharing::ExchangeReport sync(const QString& shared) const
    {
        return sharing::exchange(folder, sharing::SharedFolder(shared), today);
    }

    /// As a school copies one disk to all its computers.
    SchoolComputer copyTo(const QString& other) const
    {
        QDir(other).removeRecursively();
        for (QDirIterator file(folder, QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
            const QFileInfo copy(other + file.next().sliced(folder.size()));
            QDir().mkpath(copy.path());
            QFile::copy(file.filePath(), copy.filePath());
        }
        return {other, today};
    }
};

inline Deck englishDeck()
{
    return {.kind = Deck::Kind::Pairs, .ownName = "Anglais", .pairs = {{"chat", "kat"}, {"chien", "dog"}}};
}

/// Whether a file under `folder` holds the text, even inside a cartable.
inline bool isWrittenIn(const QString& folder, const QString& text)
{
    for (QDirIterator file(folder, QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
        QByteArray bytes = contentsOf(file.next());
        if (ZipReader::isZip(bytes)) {
            ZipReader zip(bytes);
            for (const QString& name : zip.names())
                bytes += zip.read(name, 64);
        }
        if (bytes.contains(text.toUtf8()))
            return true;
    }
    return false;
}

/// For tests with three computers and a shared folder, which start empty.
class School {
protected:
    void startAfresh()
    {
        m_root = std::make_unique<QTemporaryDir>();
        m_a = {m_root->filePath("a")};
        m_b = {m_root->filePath("b")};
        m_c = {m_root->filePath("c")};
        m_shared = m_root->filePath("clé");
        QDir().mkpath(m_shared);
        sharing::SharedFolder(m_shared).prepare();
    }

    std::unique_ptr<QTemporaryDir> m_root;
    SchoolComputer m_a;
    SchoolComputer m_b;
    SchoolComputer m_c;
    QString m_shared;
};

} // namespace recre::samples
