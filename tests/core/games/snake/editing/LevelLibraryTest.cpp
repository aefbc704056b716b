#include "core/games/snake/editing/DraftFile.h"
#include "core/games/snake/level/LevelJson.h"
#include "core/play/Files.h"
#include "tests/core/games/snake/level/Sketch.h"
#include "tests/support/TestMain.h"

#include <QTemporaryDir>

using namespace recre;
using namespace recre::snake;

namespace {

Level named(const QString& name)
{
    Level level = sketch({"o>.*", "#..."});
    level.name = name;
    return level;
}

struct Home {
    QTemporaryDir folder;
    LevelLibrary library{folder.path()};

    QString pathOf(const QString& file) const { return folder.filePath("levels/" + file); }
    void put(const QString& file, const QByteArray& contents) const
    {
        QDir().mkpath(pathOf({}));
        Files::write(pathOf(file), contents);
    }
    QStringList titles() const
    {
        QStringList titles;
        for (const SavedLevel& saved : library.list().levels)
            titles << saved.title();
        return titles;
    }
};

} // namespace

class LevelLibraryTest : public QObject {
    Q_OBJECT

private slots:
    void savesRenamesDuplicatesAndRemoves()
    {
        const Home home;
        const FileVersion fileVersion = home.library.save(named("Lac"));
        home.library.rename(home.library.find(named("Lac")).value(), " Bois ");
        const SavedLevel saved = home.library.find(named("Bois")).value();
        QCOMPARE(saved.fileVersion.id, fileVersion.id);
        home.library.duplicate(saved);
        home.library.duplicate(saved);
        home.library.fileStore().remove(saved.fileVersion);
        QStringList titles = home.titles();
        titles.sort();
        QCOMPARE(titles, (QStringList{"Bois (copie 2)", "Bois (copie)"}));
    }

    void aStaleWindowReplacesAndDeletesNothing()
    {
        const Home home;
        home.library.save(named("Lac"));
        const SavedLevel stale = home.library.list().levels.at(0);
        Level newer = named("Lac");
        newer.delay = 123;
        home.library.save(newer, stale.fileVersion);

        QVERIFY(errorOf([&] { home.library.fileStore().remove(stale.fileVersion); }).contains("autre fenêtre"));
        home.library.save(named("Mer"), stale.fileVersion);
        home.library.rename(stale, "Bois");
        QCOMPARE(home.titles(), (QStringList{"Bois", "Mer"}));
        QCOMPARE(home.library.list().levels.at(0).level.delay, 123);
    }

    void eachEditorHasItsOwnDraft()
    {
        const Home home;
        std::optional first = DraftFile::empty(home.library);
        first->keep({EditableLevel(named("Lac")), {}, true});
        QVERIFY(!DraftFile::latestAbandoned(home.library));
        DraftFile::empty(home.library).drop();
        // Long past the age at which a dead window's tryLock is taken over.
        QFile tryLock(home.pathOf("editor.draft.lock"));
        QVERIFY(tryLock.open(QIODevice::ReadWrite));
        QVERIFY(tryLock.setFileTime({{2020, 1, 1}, {}}, QFile::FileModificationTime));
        QVERIFY(!DraftFile::latestAbandoned(home.library));
        first.reset();
        QCOMPARE(DraftFile::latestAbandoned(home.library).value().read().editableLevel.outline().name, "Lac");
    }

    void aNameIsNeverAPath()
    {
        const Home home;
        const FileVersion fileVersion = home.library.save(named("../avant/après"));
        QCOMPARE(QDir(home.folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList{"levels"});
        QVERIFY(!fileVersion.id.contains("avant"));
        QCOMPARE(home.titles(), QStringList{"../avant/après"});
        QCOMPARE(LevelLibrary::exportName("../avant/après"), "avant-après.json");
        QCOMPARE(LevelLibrary::nameOfCopy(QString(maxNameLength, 'a')).size(), maxNameLength);
    }

    void listsFilesPutThereByHandAndLeavesBadOnesAlone()
    {
        const Home home;
        home.put("mare.json", writeLevel(named({})));
        home.put("cassé.json", "{");
        QCOMPARE(home.titles(), QStringList{"mare"});
        QVERIFY(home.library.list().errors.value(0).contains("cassé.json"));
        QCOMPARE(Files::read(home.pathOf("cassé.json"), 1), "{");
    }

    void aRefusedSaveLeavesTheOldFile()
    {
        const Home home;
        const FileVersion fileVersion = home.library.save(named("Lac"));
        QVERIFY(errorOf([&] { home.library.save(Level{}, fileVersion); }).contains("il manque un serpent"));
        QVERIFY(home.library.find(named("Lac")));
    }

    void aDraftKeepsWhatALevelFileCannot()
    {
        const Home home;
        EditorState work{EditableLevel(named("Lac")), {"mare.json", "1"}, true};
        work.editableLevel.erase(std::array{Cell{1, 0}});
        work.editableLevel.layPortalEnd({0, 0});
        DraftFile::empty(home.library).keep(work);
        const EditorState read = DraftFile::latestAbandoned(home.library).value().read();
        QCOMPARE_EQ(read.editableLevel, work.editableLevel);
        QCOMPARE_EQ(read.fileVersion, work.fileVersion);
        QVERIFY(read.isModified);
        QVERIFY(home.titles().isEmpty());

        QCOMPARE(DraftFile::latestAbandoned(home.library)->saveAsLevel().value(), "Lac (brouillon)");
        QCOMPARE(home.titles(), QStringList{"Lac (brouillon)"});
        QVERIFY(!DraftFile::latestAbandoned(home.library));
    }

    void aFileWrittenByHandIsKeptWhenItIsReplaced()
    {
        const Home home;
        const QByteArray original = "// Pour la classe\n" + writeLevel(named({}));
        home.put("lac.json", original);
        for (const QString name : {"Bois", "Mer"})
            home.library.rename(home.library.list().levels.at(0), name);
        QCOMPARE(home.titles(), QStringList{"Mer"});
        QCOMPARE(Files::read(home.pathOf("lac.json.orig"), 1), original);
    }

    void twoUnnamedCopiesAreToldApart()
    {
        const Home home;
        home.put("a.json", writeLevel(named({})));
        home.put("b.json", writeLevel(named({})));
        QCOMPARE(home.library.find(home.library.list().levels.at(1).level).value().fileVersion.id, "b.json");
    }

    void anUnreadableDraftIsSetAside()
    {
        const Home home;
        home.put("editor.draft", "{");
        QVERIFY(errorOf([&] { DraftFile::latestAbandoned(home.library)->read(); }).contains("illisible"));
        QVERIFY(!DraftFile::latestAbandoned(home.library));
        QCOMPARE(QDir(home.pathOf({})).entryList({"*.draft"}).size(), 1);
    }

    /// Never regenerate these fixtures: they stand for what players already have.
    void opensWhatTheFirstReleaseSaved()
    {
        const Home home;
        for (const QFileInfo& file :
             QDir(RECRE_SOURCE_DIR "/tests/fixtures/levels").entryInfoList(QDir::Files, QDir::Name))
            home.put(file.fileName(), Files::read(file.filePath(), 1));
        const SavedLevel saved = home.library.list().levels.at(0);
        QCOMPARE(saved.title(), "Le jardin d’hiver");
        QCOMPARE(draw(saved.level), (QStringList{"#*GSLD.#", "o>.~~...", "......<o", "@......@"}));
        QCOMPARE(writeLevel(EditableLevel(saved.level).level()), Files::read(home.pathOf(saved.fileVersion.id), 1));

        const EditorState draft = DraftFile::latestAbandoned(home.library).value().read();
        QCOMPARE(draft.fileVersion, saved.fileVersion);
        QCOMPARE(draw(draft.editableLevel.level()), (QStringList{"#..", "..."}));
        QVERIFY((draft.editableLevel.lonePortals() == std::vector{Cell{2, 1}}));
    }
};

RECRE_TEST(LevelLibraryTest)
#include "LevelLibraryTest.moc"
