#include "app/games/snake/editor/EditorView.h"
#include "app/games/snake/editor/LevelEditor.h"
#include "core/games/snake/ShippedLevels.h"
#include "core/games/snake/SnakeGame.h"
#include "core/games/snake/level/LevelReader.h"
#include "core/play/Files.h"
#include "tests/core/games/snake/level/Sketch.h"
#include "tests/support/TestMain.h"
#include "tests/support/TestWindow.h"

#include <QCheckBox>
#include <QJsonDocument>
#include <QLineEdit>
#include <QScrollBar>
#include <QSpinBox>

using namespace recre;
using namespace recre::snake;
using namespace recre::test;

namespace {

/// The window, on a new level.
class Studio : public TestWindow {
public:
    Studio()
    {
        setUp("snake");
        click("Créer un niveau");
    }

    EditorView& canvas() const { return find<EditorView>(); }
    Level level() const { return find<LevelEditor>().document().editableLevel().level(); }
    QString rows() const { return draw(level()).join(' '); }
    Level played() const { return Options::fromJson(model().setup().options).level; }
    bool hasDraft() const { return !library().fileStore().ids("editor*.draft").isEmpty(); }
    LevelLibrary library() const { return LevelLibrary(services().dataFolder); }

    void drag(const std::vector<Cell>& cells, Qt::MouseButton button = Qt::LeftButton) const
    {
        QWidget* viewport = canvas().viewport();
        QTest::mousePress(viewport, button, {}, canvas().pointOf(cells.front()));
        for (const Cell cell : cells)
            QTest::mouseMove(viewport, canvas().pointOf(cell));
        QTest::mouseRelease(viewport, button, {}, canvas().pointOf(cells.back()));
    }

    void configure(GridSize size, const QString& name = {}) const
    {
        click("Nom, taille, règles…");
        find<QLineEdit>("Nom").setText(name);
        find<QSpinBox>("Largeur").setValue(size.width);
        find<QSpinBox>("Hauteur").setValue(size.height);
        click("Appliquer");
    }

    void pressOnTile(const QString& title, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const
    {
        find<QAbstractButton>(title).setFocus();
        press(key, modifiers);
    }
};

} // namespace

class EditorTest : public QObject {
    Q_OBJECT

private slots:
    void editorDrawsUndoesSavesReopensAndPlays()
    {
        Studio app;
        app.drag({{4, 7}}, Qt::RightButton);
        app.configure({6, 4}, "Pré");
        app.drag({{0, 0}, {5, 0}});
        app.click("Serpent 1");
        app.drag({{0, 2}, {2, 2}});
        app.click("Pomme");
        app.drag({{4, 2}});
        app.drag({{2, 0}, {3, 0}}, Qt::RightButton);
        QCOMPARE(app.rows(), "##..## ...... oo>.*. ......");
        app.click("Annuler");
        QCOMPARE(app.rows(), "###### ...... oo>.*. ......");
        app.click("Rétablir");
        const Level drawn = app.level();
        app.click("Enregistrer");

        app.relaunch();
        app.setUp("snake");
        app.click("Mes niveaux");
        app.click("Modifier le niveau");
        QVERIFY(app.level() == drawn);
        app.drag({{5, 3}});
        app.press(Qt::Key_S, Qt::ControlModifier);
        app.press(Qt::Key_Escape);
        QCOMPARE(app.library().list().levels.size(), 1U);
        app.click("Jouer");
        QCOMPARE(draw(app.played()).join(' '), "##..## ...... oo>.*. .....#");
        app.press(Qt::Key_Right);
        for (int beat = 0; beat < 200 && !app.model().isOver(); ++beat)
            app.ticks().advance(std::chrono::milliseconds(100));
        QVERIFY(app.model().isOver());
    }

    void editorWorksFromTheKeyboard()
    {
        const Studio app;
        app.drag({{4, 7}, {0, 0}}, Qt::RightButton);
        app.configure({4, 3});
        const auto type = [&app](std::initializer_list<Qt::Key> keys) {
            for (const Qt::Key key : keys)
                app.press(key);
        };
        app.press(Qt::Key_Right, Qt::ShiftModifier | Qt::ControlModifier);
        type({Qt::Key_Delete, Qt::Key_S, Qt::Key_Down, Qt::Key_Space, Qt::Key_Left, Qt::Key_Space});
        type({Qt::Key_N, Qt::Key_N, Qt::Key_Left, Qt::Key_Space});
        QCOMPARE(app.rows(), "###. .G<o ....");
        type({Qt::Key_G, Qt::Key_L, Qt::Key_Down, Qt::Key_Space, Qt::Key_Right});
        QCOMPARE(app.rows(), "###. .G<o .~~.");
        app.press(Qt::Key_Escape);
        QCOMPARE(app.rows(), "###. .G<o ....");
    }

    void editorFormSetsEveryRuleAndShrinkingIsUndone()
    {
        const Studio app;
        app.drag({{19, 14}});
        const Level before = app.level();
        app.click("Nom, taille, règles…");
        for (QCheckBox* box : app.all<QCheckBox>())
            box->click();
        app.find<QSpinBox>("Largeur").setValue(8);
        app.click("Appliquer");
        const Level after = app.level();
        QVERIFY(after.walls.empty());
        QVERIFY(after.wrap);
        QVERIFY(after.goal);
        QVERIFY(after.par);
        QVERIFY(after.foodLifetime);
        QVERIFY(after.speedUp);
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(app.level() == before);
    }

    void editorTellsProblemsAndRefusesToTryWithoutASnake()
    {
        const Studio app;
        QVERIFY(app.text().contains("Prêt à jouer"));
        app.drag({{5, 0}, {5, 14}});
        app.click("Pomme");
        app.drag({{9, 9}});
        app.click("Portail");
        app.drag({{0, 0}});
        for (const char* problem : {"premier pas", "atteindre cette nourriture", "pas de sortie"})
            QVERIFY2(app.text().contains(problem), problem);
        app.drag({{4, 7}}, Qt::RightButton);
        QVERIFY(app.text().contains("Il manque un serpent"));
        QVERIFY(!app.find<QAbstractButton>("Essayer").isEnabled());
    }

    void editorComesBackFromATrialWithItsHistory()
    {
        const Studio app;
        app.drag({{9, 2}});
        const Level drawn = app.level();
        for (const QString trial : {"Essayer", "Essai par l’ordinateur"}) {
            app.click(trial);
            QVERIFY(app.played() == drawn);
            QCOMPARE(app.model().setup().personCount(), trial == "Essayer" ? 1 : 0);
            app.click("back");
            QVERIFY(app.level() == drawn);
        }
        app.click("Annuler");
        QVERIFY(app.level().walls.empty());
    }

    void editorAsksBeforeLosingWork()
    {
        const Studio app;
        app.drag({{9, 2}});
        QVERIFY(!app.window().close());
        app.click("Annuler");
        QCOMPARE(app.level().walls.size(), 1U);
        app.press(Qt::Key_N, Qt::ControlModifier);
        app.click("Ne pas enregistrer");
        QVERIFY(app.level().walls.empty());
        QVERIFY(app.library().list().levels.empty());

        app.drag({{9, 3}});
        app.press(Qt::Key_Escape);
        app.click("Enregistrer");
        QVERIFY2(app.text().contains("Niveau sans nom"), qPrintable(app.text()));
        QVERIFY(!app.hasDraft());
        const QString id = app.library().list().levels.at(0).fileVersion.id;
        QCOMPARE(QJsonDocument::fromJson(Files::read(app.pathOf("data/levels/" + id), 1)).object().keys(),
                 (QStringList{"delay", "dimensions", "food", "snake", "walls"}));
    }

    void repairsAreToldOnceTheEditorHasBeenLeft()
    {
        const Studio app;
        app.drag({{9, 9}});
        app.drop(app.writeFile("lac.json",
                               R"({"dimensions":[9,9],"delay":200,"walls":[[40,40]],"food":[],"snake":[[1,1]]})"));
        app.click("Ne pas enregistrer");
        QVERIFY(app.banner().contains("réparé"));
    }

    void editorStaysWhenSavingFails()
    {
        const Studio app;
        QDir(app.pathOf("data/levels")).removeRecursively();
        app.writeFile("data/levels", "in the way of the folder");
        app.drag({{9, 2}});
        app.press(Qt::Key_Escape);
        app.click("Enregistrer");
        QVERIFY(app.text().contains("Impossible d’enregistrer"));
        app.click("Annuler");
        QCOMPARE(app.level().walls.size(), 1U);
    }

    void editorDraftSurvivesAndIsNeverOverwritten()
    {
        Studio app;
        app.drag({{9, 2}});
        const Level drawn = app.level();
        QTRY_VERIFY(app.hasDraft());
        app.relaunch();
        app.setUp("snake");
        app.click("Reprendre le brouillon");
        QVERIFY(app.level() == drawn);

        app.relaunch();
        app.setUp("snake");
        const ShippedLevel& shipped = shippedLevels().at(1);
        app.click(displayName(shipped));
        app.press(Qt::Key_E, Qt::ControlModifier);
        QCOMPARE(draw(app.level()), draw(shipped.level));
        QCOMPARE(draw(app.library().list().levels.at(0).level), draw(drawn));
    }

    void savingOverAnotherWindowsWorkKeepsBoth()
    {
        const Studio app;
        app.click("Enregistrer");
        const SavedLevel saved = app.library().list().levels.at(0);
        Level theirs = saved.level;
        theirs.walls = {{1, 1}};
        app.library().save(theirs, saved.fileVersion);
        for (const int row : {2, 3}) {
            app.drag({{9, row}});
            app.click("Enregistrer");
        }
        QVERIFY(app.banner().contains("Niveau sans nom (copie)"));
        const std::vector<SavedLevel> levels = app.library().list().levels;
        QCOMPARE(levels.size(), 2U);
        QCOMPARE_EQ(levels[0].level, theirs);
        QCOMPARE_EQ(levels[1].level, app.level());
    }

    void editorLevelsAreRenamedDuplicatedExportedAndDeleted()
    {
        const Studio app;
        app.click("Enregistrer");
        app.click("back");
        app.pressOnTile("Niveau sans nom", Qt::Key_F2);
        app.find<QLineEdit>("Nom").setText("Lac");
        app.click("Renommer");
        app.pressOnTile("Lac", Qt::Key_D, Qt::ControlModifier);
        app.pressOnTile("Lac (copie)", Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        app.chooseFile(app.pathOf("lac.json"));
        QCOMPARE(readLevelFile(app.pathOf("lac.json")).level.name, "Lac (copie)");
        app.pressOnTile("Lac (copie)", Qt::Key_Delete);
        app.click("Supprimer");
        QCOMPARE(app.library().list().levels.size(), 1U);

        app.drop(app.pathOf("lac.json"));
        app.press(Qt::Key_E, Qt::ControlModifier);
        QCOMPARE(app.level().name, "Lac (copie)");
    }

    void editorDrawsOnTheRightCellOnceZoomedAndPanned()
    {
        const Studio app;
        app.configure({500, 500});
        for (int step = 0; step < 8; ++step)
            app.click("Voir de plus près");
        app.canvas().goTo({480, 490});
        app.drag({{478, 490}, {479, 490}});
        QVERIFY((app.level().walls == std::vector<Cell>{{478, 490}, {479, 490}}));
        app.click("Tout voir");
        QCOMPARE(app.canvas().verticalScrollBar()->maximum(), 0);
    }
};

RECRE_TEST(EditorTest)
#include "EditorTest.moc"
