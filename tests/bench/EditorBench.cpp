#include "app/games/snake/editor/EditorView.h"
#include "app/kit/theme/Appearance.h"
#include "core/play/Random.h"

#include <QScrollBar>
#include <QTest>

using namespace recre;
using namespace recre::snake;

namespace {

/// The largest grid, a third of it walls, with a thousand apples.
EditableLevel crowded()
{
    Random random(1);
    EditableLevel editableLevel;
    editableLevel.configure({.size = {Level::maxSide, Level::maxSide}});
    const auto scatter = [&](int count) {
        std::vector<Cell> cells(count);
        std::ranges::generate(cells,
                              [&] { return editableLevel.size().cellAt(random.below(editableLevel.size().area())); });
        return cells;
    };
    editableLevel.layWalls(scatter(100'000));
    editableLevel.layFood(scatter(1000), FoodKind::Apple);
    return editableLevel;
}

struct Desk {
    Document document;
    EditorView view{document};

    Desk()
    {
        QFETCH_GLOBAL(int, zooms);
        view.resize(820, 540);
        view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view));
        document.open({crowded()});
        for (int step = 0; step < zooms; ++step)
            view.zoomIn();
        view.goTo({250, 250});
        paint();
    }

    /// The scene queues its updates, and the view then queues its painting.
    static void paint()
    {
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
    }
};

} // namespace

/// Each figure includes the painting.
class EditorBench : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<int>("zooms");
        QTest::newRow("whole level") << 0;
        QTest::newRow("smallest sprites") << 6;
        QTest::newRow("close") << 10;
    }

    void initTestCase() { applyAppearance({}); }

    void strokeStep()
    {
        Desk desk;
        desk.document.beginStroke({.shape = Shape::Line, .mirror = {true, true}}, {245, 245});
        int step = 0;
        QBENCHMARK
        {
            desk.document.extendStroke({255, 245 + ++step % 10});
            Desk::paint();
        }
    }

    void wholeStroke()
    {
        Desk desk;
        int step = 0;
        QBENCHMARK
        {
            desk.document.beginStroke({{++step % 2 == 0 ? Brush::Kind::Wall : Brush::Kind::Eraser}}, {250, 250});
            desk.document.endStroke();
            Desk::paint();
        }
    }

    void panFrame()
    {
        Desk desk;
        QScrollBar* bar = desk.view.horizontalScrollBar();
        if (bar->maximum() == 0)
            QSKIP("there is nowhere to pan");
        QBENCHMARK
        {
            bar->setValue((bar->value() + 20) % bar->maximum());
            Desk::paint();
        }
    }

    void fullRepaint()
    {
        const Desk desk;
        QBENCHMARK
        {
            desk.view.viewport()->repaint();
        }
    }
};

QTEST_MAIN(EditorBench)
#include "EditorBench.moc"
