#include "core/games/snake/editing/LevelLibrary.h"
#include "core/games/snake/level/LevelJson.h"
#include "core/play/Files.h"
#include "tests/core/games/snake/level/Sketch.h"

#include <QTemporaryDir>
#include <QTest>

using namespace recre;
using namespace recre::snake;

namespace {

Level named(const QString& name)
{
    Level level = sketch({"o>.*", "#..."});
    level.name = name;
    return level;
}

struct Shelf {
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
        const Shelf shelf;
        const QString id = shelf.library.save(named("Lac"));
        shelf.library.rename(shelf.library.find(named("Lac")).value(), " Bois ");
        const SavedLevel saved = shelf.library.find(named("Bois")).value();
        QCOMPARE(saved.id, id);
        shelf.library.duplicate(saved);
        shelf.library.duplicate(saved);
        shelf.library.remove(id);
        QStringList titles = shelf.titles();
        titles.sort();
        QCOMPARE(titles, (QStringList{"Bois (copie 2)", "Bois (copie)"}));
    }

    void aNameIsNeverAPath()
    {
        const Shelf shelf;
        const QString id = shelf.library.save(named("../avant/après"));
        QCOMPARE(QDir(shelf.folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList{"levels"});
        QVERIFY(!id.contains("avant"));
        QCOMPARE(shelf.titles(), QStringList{"../avant/après"});
        QCOMPARE(LevelLibrary::exportName("../avant/après"), "avant-après.json");
        QCOMPARE(LevelLibrary::nameOfCopy(QString(maxNameLength, 'a')).size(), maxNameLength);
    }

    void listsFilesPutThereByHandAndLeavesBadOnesAlone()
    {
        const Shelf shelf;
        shelf.put("mare.json", writeLevel(named({})));
        shelf.put("cassé.json", "{");
        QCOMPARE(shelf.titles(), QStringList{"mare"});
        QVERIFY(shelf.library.list().refusals.value(0).contains("cassé.json"));
        QCOMPARE(Files::read(shelf.pathOf("cassé.json"), 1), "{");
    }

    void aRefusedSaveLeavesTheOldFile()
    {
        const Shelf shelf;
        const QString id = shelf.library.save(named("Lac"));
        QVERIFY(refusalOf([&] { shelf.library.save(Level{}, id); }).contains("il manque un serpent"));
        QVERIFY(shelf.library.find(named("Lac")));
    }

    void aDraftKeepsWhatALevelFileCannot()
    {
        const Shelf shelf;
        Work work{Blueprint(named("Lac")), "mare.json", true};
        work.blueprint.erase(std::array{Cell{1, 0}});
        work.blueprint.layPortalEnd({0, 0});
        shelf.library.keepDraft(work);
        const Work read = shelf.library.draft().value();
        QVERIFY(read.blueprint == work.blueprint && read.id == work.id && read.isModified);
        QVERIFY(shelf.titles().isEmpty());

        QCOMPARE(shelf.library.shelveDraft().value(), "Lac (brouillon)");
        QCOMPARE(shelf.titles(), QStringList{"Lac (brouillon)"});
        QVERIFY(!shelf.library.hasDraft());
    }

    void aFileWrittenByHandIsKeptWhenItIsReplaced()
    {
        const Shelf shelf;
        const QByteArray original = "// Pour la classe\n" + writeLevel(named({}));
        shelf.put("lac.json", original);
        for (const QString name : {"Bois", "Mer"})
            shelf.library.rename(shelf.library.list().levels.at(0), name);
        QCOMPARE(shelf.titles(), QStringList{"Mer"});
        QCOMPARE(Files::read(shelf.pathOf("lac.json.orig"), 1), original);
    }

    void twoUnnamedCopiesAreToldApart()
    {
        const Shelf shelf;
        shelf.put("a.json", writeLevel(named({})));
        shelf.put("b.json", writeLevel(named({})));
        QCOMPARE(shelf.library.find(shelf.library.list().levels.at(1).level).value().id, "b.json");
    }

    void anUnreadableDraftIsSetAside()
    {
        const Shelf shelf;
        shelf.put("editor.draft", "{");
        QVERIFY(refusalOf([&] { shelf.library.draft(); }).contains("illisible"));
        QVERIFY(!shelf.library.hasDraft());
        QCOMPARE(QDir(shelf.pathOf({})).entryList({"*.draft"}).size(), 1);
    }

    /// Never regenerate these fixtures: they stand for what players already have.
    void opensWhatTheFirstReleaseSaved()
    {
        const Shelf shelf;
        for (const QFileInfo& file : QDir(RECRE_SOURCE_DIR "/tests/fixtures/levels").entryInfoList(QDir::Files))
            shelf.put(file.fileName(), Files::read(file.filePath(), 1));
        const SavedLevel saved = shelf.library.list().levels.at(0);
        QCOMPARE(saved.title(), "Le jardin d’hiver");
        QCOMPARE(draw(saved.level), (QStringList{"#*GSLD.#", "o>.~~...", "......<o", "@......@"}));
        QCOMPARE(writeLevel(Blueprint(saved.level).level()), Files::read(shelf.pathOf(saved.id), 1));

        const Work draft = shelf.library.draft().value();
        QCOMPARE(draft.id, saved.id);
        QCOMPARE(draw(draft.blueprint.level()), (QStringList{"#..", "..."}));
        QVERIFY((draft.blueprint.lonePortals() == std::vector{Cell{2, 1}}));
    }
};

QTEST_GUILESS_MAIN(LevelLibraryTest)
#include "LevelLibraryTest.moc"
