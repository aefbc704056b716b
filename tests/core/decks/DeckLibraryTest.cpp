#include "core/decks/DeckLibrary.h"

#include "core/play/Files.h"
#include "core/play/UserError.h"
#include "tests/support/TestMain.h"

#include <QDir>
#include <QTemporaryDir>

using namespace recre;

namespace {

Deck words(const QString& name)
{
    return {.kind = Deck::Kind::Pairs, .ownName = name, .pairs = {{"été", "summer"}, {"œuf", "egg"}}};
}

QString hashOf(QChar digit)
{
    return QString(64, digit);
}

/// A deck with one photo for each hexadecimal digit.
Deck album(const DeckLibrary& library, const QString& digits)
{
    Deck deck{.kind = Deck::Kind::Photos, .ownName = digits};
    QDir().mkpath(library.photoFolder());
    for (const QChar digit : digits) {
        deck.photos << hashOf(digit);
        Files::write(library.photoPath(hashOf(digit)), "photo");
    }
    return deck;
}

QString photosIn(const DeckLibrary& library)
{
    QString digits;
    for (const QString& name : QDir(library.photoFolder()).entryList(QDir::Files))
        digits += name.front();
    return digits;
}

QStringList namesIn(const DeckLibrary& library)
{
    QStringList names;
    for (const auto& entry : library.decks())
        names << entry.deck.name();
    return names;
}

template <typename Action>
bool isRefused(Action action)
{
    try {
        action();
        return false;
    } catch (const UserError&) {
        return true;
    }
}

} // namespace

class DeckLibraryTest : public QObject {
    Q_OBJECT

private slots:
    void savesReplacesAndRemoves()
    {
        const QTemporaryDir folder;
        DeckLibrary library(folder.filePath("not/yet"));
        QVERIFY(library.decks().empty());

        const FileVersion first = library.save(words("../CE2/anglais"));
        QCOMPARE(QDir(folder.filePath("not/yet")).entryList(QDir::Files), {first.id});
        QVERIFY(library.decks().at(0).deck == words("../CE2/anglais"));
        QCOMPARE(library.decks().at(0).fileVersion, first);

        const FileVersion second = library.save(words("Anglais"), first);
        QCOMPARE(second.id, first.id);
        QVERIFY(library.save(words("Anglais")).id != first.id);
        QCOMPARE(namesIn(library), QStringList({"Anglais", "Anglais"}));
        library.remove(second);
        library.remove(second);
        QCOMPARE(namesIn(library), {"Anglais"});
    }

    void aDeckComesBackFromTheTrashAndReplacesNothing()
    {
        const QTemporaryDir folder;
        const DeckLibrary library(folder.path());
        const FileVersion fileVersion = library.save(words("Anglais"));
        library.remove(fileVersion, {2026, 3, 16});
        const FileStore::Trashed file = library.trashed().at(0);
        QCOMPARE(file.day, QDate(2026, 3, 16));
        QCOMPARE(library.restore(file), "Anglais");
        QCOMPARE(library.decks().at(0).fileVersion, fileVersion);
        QVERIFY(isRefused([&] { library.restore(file); }));

        library.remove(fileVersion);
        library.save(words("Anglais"));
        QCOMPARE(library.restore(library.trashed().at(0)), "Anglais");
        QCOMPARE(namesIn(library), {"Anglais"});

        // A window that was editing it saves under its name and its id.
        const FileVersion twin = library.decks().at(0).fileVersion;
        library.remove(twin);
        Deck other = words("Anglais");
        other.pairs.push_back({"chat", "cat"});
        library.save(other, twin);
        QCOMPARE(library.restore(library.trashed().at(0)), "Anglais 2");
        QCOMPARE_EQ(library.decks().at(0).deck, other);
        Deck numbered = words("Anglais 2");
        numbered.key = "Anglais";
        QCOMPARE_EQ(library.decks().at(1).deck, numbered);
        QVERIFY(library.trashed().empty());
    }

    void sortsAsADictionaryDoes()
    {
        const QTemporaryDir folder;
        DeckLibrary library(folder.path());
        for (const char* name : {"Zoo", "Leçon 10", "École", "Leçon 9", "animaux"})
            library.save(words(name));
        QCOMPARE(namesIn(library), QStringList({"animaux", "École", "Leçon 9", "Leçon 10", "Zoo"}));
    }

    void refusesWhatCouldNotBePlayed()
    {
        const QTemporaryDir folder;
        DeckLibrary library(folder.filePath("decks"));
        Deck ambiguous = words("Ambigu");
        ambiguous.pairs.back() = {"été", "been"};
        for (const Deck& deck : {Deck{}, words(" "), ambiguous, album(library, "aa")})
            QVERIFY(isRefused([&] { library.save(deck); }));
        QVERIFY(library.decks().empty());
        QVERIFY(library.unreadable().empty());
    }

    void keepsOnlyThePhotosInUse()
    {
        const QTemporaryDir folder;
        DeckLibrary library(folder.path());
        const FileVersion first = library.save(album(library, "abc"));
        const FileVersion second = library.save(album(library, "cde"));
        const FileVersion changed = library.save(album(library, "bc"), first);
        QCOMPARE(photosIn(library), "bcde");
        album(library, "ef");
        library.deleteUnusedPhotos();
        QCOMPARE(photosIn(library), "bcde");
        library.remove(second);
        QCOMPARE(photosIn(library), "bcde");
        library.erase(library.trashed().at(0));
        QCOMPARE(photosIn(library), "bc");
        library.remove(changed);
        library.erase(library.trashed().at(0));
        QCOMPARE(photosIn(library), "");
    }

    void photosThatAnotherWindowIsImportingAreLeft()
    {
        const QTemporaryDir folder;
        const DeckLibrary library(folder.path());
        auto hold = library.lockPhotos();
        const Deck imported = album(library, "ab");
        QDir(library.photoFolder()).mkdir("import-a");
        const FileVersion replaced = library.save(album(library, "bc"));
        library.save(imported, replaced);
        QCOMPARE(photosIn(library), "abc");
        QVERIFY(QDir(library.photoFolder()).exists("import-a"));

        // As a window that was killed leaves it.
        const QString tryLock = hold->fileName();
        hold.reset();
        Files::write(tryLock, "2000000000\nrecre\n" + QSysInfo::machineHostName().toUtf8() + '\n');
        library.deleteUnusedPhotos();
        QCOMPARE(photosIn(library), "ab");
        QVERIFY(!QDir(library.photoFolder()).exists("import-a"));
        QVERIFY(!QFile::exists(tryLock));
    }

    void leavesUnreadableFilesAndTheirPhotos()
    {
        const QTemporaryDir folder;
        DeckLibrary library(folder.path());
        const QByteArray newer =
            QString(R"({"format":"recre-deck","version":2,"cards":["%1"]})").arg(hashOf('a')).toUtf8();
        Files::write(folder.filePath("newer.json"), newer);
        Files::write(folder.filePath("cut.json"), newer.left(20));
        library.remove(library.save(album(library, "ab")));
        library.erase(library.trashed().at(0));

        QVERIFY(library.decks().empty());
        QCOMPARE(library.unreadable().size(), 2);
        QVERIFY(library.unreadable()[0].cause.contains("abîmé"));
        QVERIFY(library.unreadable()[1].cause.contains("plus récente"));
        QVERIFY(library.save(words("Autre"), {"newer.json"}).id != "newer.json");
        QVERIFY(isRefused([&] { library.remove({"newer.json"}); }));
        QCOMPARE(Files::read(folder.filePath("newer.json"), 1), newer);
        QCOMPARE(photosIn(library), "a");
    }

    /// The fixture is never rewritten: it stands for the decks that players already have.
    void opensDecksOfVersion1()
    {
        const DeckLibrary library(RECRE_SOURCE_DIR "/tests/fixtures/decks/v1");
        const auto entries = library.decks();
        QCOMPARE(namesIn(library), QStringList({"Anglais", "Couleurs"}));
        QVERIFY(entries[0].deck == words("Anglais"));
        QCOMPARE(entries[1].deck.pairCount(), 2);
        for (const QString& hash : entries[1].deck.photos)
            QVERIFY(QFile::exists(library.photoPath(hash)));
    }

    void opensNamedPhotosAndRepeatedWords()
    {
        const DeckLibrary library(RECRE_SOURCE_DIR "/tests/fixtures/decks/1.1");
        const auto entries = library.decks();
        QCOMPARE(namesIn(library), QStringList({"Couleurs", "Tables"}));
        QCOMPARE(entries[0].deck.words, QStringList({"rouge", "bleu"}));
        QVERIFY(entries[0].deck.showsWholePhotos);
        QCOMPARE(entries[1].deck.pairs.size(), 3U);
        QCOMPARE(entries[1].deck.pairCount(), 2);
    }
};

RECRE_TEST(DeckLibraryTest)
#include "DeckLibraryTest.moc"
