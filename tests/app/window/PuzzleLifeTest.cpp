#include "app/games/Frontends.h"
#include "app/kit/theme/Appearance.h"
#include "core/games/memory/Model.h"
#include "tests/core/games/Variants.h"
#include "tests/support/TestMain.h"
#include "tests/support/TestWindow.h"

#include <QScreen>

using namespace recre;
using namespace recre::test;

namespace {

const Frontend& puzzleFrontend(const QString& id)
{
    return frontendOf(*findGame(id), allFrontends());
}

/// A puzzle's scene in a window of its own, where no page moves or redraws it.
class LoneBoard : public QObject {
public:
    using Reactions = std::vector<std::pair<int, Expression>>;

    LoneBoard(const TestWindow& app, const Setup& setup, const std::array<Outfit, 2>& outfits = {})
        : m_model(gameOf(setup).start(setup)), m_parts(puzzleFrontend(setup.game).present(*m_model, app.services()))
    {
        scene().setLabels({{.face = {{}, Hue::Coral, outfits[0]}}, {.face = {{}, Hue::Blue, outfits[1]}}});
        connect(&scene(), &GameScene::reacted, this,
                [this](int seat, Expression expression) { m_reactions.emplace_back(seat, expression); });
        m_view.resize(640, 420);
        m_view.setGameScene(&scene());
        m_view.viewport()->installEventFilter(this);
        m_view.show();
        if (!QTest::qWaitForWindowExposed(&m_view))
            throw std::runtime_error("the board was not shown");
    }

    GameModel& model() const { return *m_model; }
    GridScene& scene() const { return dynamic_cast<GridScene&>(*m_parts.scene); }
    Reactions takeReactions() { return std::exchange(m_reactions, {}); }

    void play(std::initializer_list<Cell> cells) const
    {
        for (const Cell cell : cells)
            m_model->play(Move(cell));
    }

    /// Plays the expert's moves, or in Morpion a row for the crosses, each without waiting for the last one's
    /// animation.
    void win() const
    {
        for (int move = 0; !m_model->isOver(); ++move) {
            const bool isMorpion = m_model->setup().game == "morpion";
            m_model->play(isMorpion ? Move(Cell{move / 2, move % 2}) : m_model->botMove(BotLevel::Expert));
            TestWindow::settle();
        }
    }

    /// Waits until nothing has been painted for longer than any pause within an animation. False if that never happens.
    bool comesToRest()
    {
        for (int attempt = 0; attempt < 10; ++attempt) {
            m_hasPainted = false;
            QTest::qWait(450);
            if (!m_hasPainted)
                return std::ranges::none_of(scene().findChildren<QTimer*>(), &QTimer::isActive);
        }
        return false;
    }

    /// What is on the screen, with anything that an animation has failed to repaint.
    QImage picture()
    {
        TestWindow::settle();
        TestWindow::settle();
        return m_view.screen()->grabWindow(m_view.winId()).toImage();
    }

    bool looksAsIfDrawnFromScratch()
    {
        const QImage animated = picture();
        const QRect before = insideOfBoard();
        scene().redraw();
        // A finished Taquin loses its reference picture, and moves to the middle.
        return before == insideOfBoard() ? animated == picture()
                                         : animated.copy(before) == picture().copy(insideOfBoard());
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        m_hasPainted = m_hasPainted || event->type() == QEvent::Paint;
        return false;
    }

private:
    QRect insideOfBoard() const
    {
        const GridSize size = scene().size();
        return shrunk(scene().cellRect({}) | scene().cellRect({size.width - 1, size.height - 1}), 8).toRect();
    }

    std::unique_ptr<GameModel> m_model;
    Presentation m_parts;
    BoardView m_view;
    Reactions m_reactions;
    bool m_hasPainted = false;
};

/// The share of the pixels that clearly differ between two images of one size.
qreal shareOfChangedPixels(const QImage& one, const QImage& other)
{
    const auto changed = std::ranges::count_if(GridSize{one.width(), one.height()}.cells(), [&](Cell pixel) {
        const QRgb here = one.pixel(pixel.x, pixel.y);
        const QRgb there = other.pixel(pixel.x, pixel.y);
        return std::abs(qRed(here) - qRed(there)) + std::abs(qGreen(here) - qGreen(there)) +
                   std::abs(qBlue(here) - qBlue(there)) >
               60;
    });
    return qreal(changed) / (one.width() * one.height());
}

/// Compares the treasure pictures of every item of one kind, up to `last`, at 64 pixels and in each theme.
template <typename Item>
void checkTreasuresDiffer(const Frontend& frontend, Item last, qreal leastShare)
{
    for (const ThemeId id : allThemes) {
        applyAppearance({.theme = id});
        QImage blank(64, 64, QImage::Format_RGB32);
        blank.fill(theme().card);
        std::vector<QImage> pictures{blank};
        for (int index = 0; index <= static_cast<int>(last); ++index) {
            const auto item = static_cast<Item>(index);
            QImage picture = blank;
            QPainter painter(&picture);
            frontend.treasurePicture(item, Hue::Green)(painter, picture.rect());
            painter.end();
            for (const QImage& other : pictures)
                QVERIFY2(shareOfChangedPixels(picture, other) > leastShare, qPrintable(idOf(item)));
            pictures.push_back(picture);
        }
    }
    QVERIFY(!frontend.treasurePicture(Hat::Party, Hue::Green));
}

/// The two cells of a pair on the Memory table.
std::vector<Cell> cellsOfPair(const LoneBoard& board, int pair)
{
    const memory::Table& table = dynamic_cast<memory::Model&>(board.model()).table();
    std::vector<Cell> cells;
    std::ranges::copy_if(table.size().cells(), std::back_inserter(cells),
                         [&](Cell cell) { return table.at(cell).pair == pair; });
    return cells;
}

void addPuzzleRows()
{
    QTest::addColumn<QString>("game");
    QTest::addColumn<QString>("players");
    QTest::addColumn<QByteArray>("settings");
    const auto add = [](const char* name, const QString& game, const QString& players, const QByteArray& settings) {
        QTest::newRow(name) << game << players << settings;
    };
    add("memory", "memory", {}, "{'size': [3, 3]}");
    add("letters", "memory", {}, "{'size': [3, 2], 'deck': 'letters'}");
    add("morpion", "morpion", "person person", "{}");
    add("gomoku", "morpion", "person person", "{'size': [15, 15], 'line': 5}");
    add("proximity", "proximity", {}, "{'size': [5, 5]}");
    add("numbers", "taquin", {}, "{'size': [3, 3], 'tiles': '1,2,0,4,5,3,7,8,6'}");
    add("picture", "taquin", {}, "{'size': [3, 3], 'tiles': '1,2,0,4,5,3,7,8,6', 'picture': 'fox', 'numbered': true}");
}

Setup puzzleOfRow()
{
    QFETCH(QString, game);
    QFETCH(QString, players);
    QFETCH(QByteArray, settings);
    return variantOf(game, players, settings);
}

} // namespace

class PuzzleLifeTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { applyAppearance({}); }

    void eachCardBackDiffersFromTheOthers() { checkTreasuresDiffer(puzzleFrontend("memory"), CardBack::Castle, 0.3); }

    void eachMarkStyleDiffersFromTheOthers()
    {
        checkTreasuresDiffer(puzzleFrontend("morpion"), MarkStyle::Flowers, 0.06);
    }

    void theCardsHaveTheBackOfTheFirstPerson()
    {
        const TestWindow app;
        const auto table = [&app](const QString& players, CardBack first, CardBack second) {
            return LoneBoard(app, variantOf("memory", players), {{{.cardBack = first}, {.cardBack = second}}})
                .picture();
        };
        const QImage night = table("person person", CardBack::Night, CardBack::Snow);
        QCOMPARE(table("easy person", CardBack::Plain, CardBack::Night), night);
        QVERIFY(table("person person", CardBack::Snow, CardBack::Night) != night);
    }

    void eachPlayerDrawsInTheirOwnStyle()
    {
        const TestWindow app;
        const auto marks = [&app](MarkStyle noughts) {
            LoneBoard board(app, variantOf("morpion", "person person"),
                            {{{.mark = MarkStyle::Rope}, {.mark = noughts}}});
            board.play({{0, 0}, {2, 2}});
            board.scene().redraw();
            const auto markAt = [&board](Cell cell) {
                return board.picture().copy(board.scene().cellRect(cell).toRect());
            };
            return std::pair(markAt({0, 0}), markAt({2, 2}));
        };
        const auto [cross, nought] = marks(MarkStyle::Pen);
        const auto [sameCross, otherNought] = marks(MarkStyle::Beads);
        QCOMPARE(sameCross, cross);
        QVERIFY(otherNought != nought);
    }

    void aMoveEndsAsIfDrawnFromScratch_data() { addPuzzleRows(); }

    void aMoveEndsAsIfDrawnFromScratch()
    {
        const TestWindow app;
        LoneBoard board(app, puzzleOfRow());
        const QImage before = board.picture();
        board.model().play(board.model().botMove(BotLevel::Hard));
        QVERIFY(board.comesToRest());
        QVERIFY(board.picture() != before);
        QVERIFY(board.looksAsIfDrawnFromScratch());
    }

    void aWinEndsAsIfDrawnFromScratch_data() { addPuzzleRows(); }

    void aWinEndsAsIfDrawnFromScratch()
    {
        const TestWindow app;
        LoneBoard board(app, puzzleOfRow());
        board.win();
        const QImage atFirst = board.picture();
        QVERIFY(board.scene().finaleTime() <= std::chrono::milliseconds(1500));
        QVERIFY(board.comesToRest());
        QVERIFY(board.picture() != atFirst);
        QVERIFY(board.looksAsIfDrawnFromScratch());
        QVERIFY(std::ranges::any_of(board.takeReactions(), [](const auto& reaction) {
            return reaction.first == 0 &&
                   (reaction.second == Expression::Proud || reaction.second == Expression::Delighted);
        }));
    }

    void takingBackAWinEndsItsAnimation_data() { addPuzzleRows(); }

    void takingBackAWinEndsItsAnimation()
    {
        const TestWindow app;
        LoneBoard board(app, puzzleOfRow());
        board.win();
        const int moves = board.model().cursor();
        board.model().seek(moves - 1);
        const QImage expected = board.picture();
        for (const int pause : {0, 700}) {
            board.model().replayNext();
            QTest::qWait(pause);
            board.model().seek(moves - 1);
            QCOMPARE(board.picture(), expected);
        }
        QVERIFY(board.comesToRest());
        QCOMPARE(board.picture(), expected);
    }

    void reducedMotionShowsTheEndAtOnce_data() { addPuzzleRows(); }

    void reducedMotionShowsTheEndAtOnce()
    {
        const TestWindow app;
        applyAppearance({.reducedMotion = true});
        LoneBoard board(app, puzzleOfRow());
        board.win();
        QVERIFY(!board.takeReactions().empty());
        QVERIFY(std::ranges::all_of(board.scene().items(),
                                    [](const QGraphicsItem* item) { return item->transform().isIdentity(); }));
        // Memory's last pair keeps its delighted faces for a moment.
        if (board.model().setup().game == "memory")
            QTest::qWait(static_cast<int>(board.scene().finaleTime().count()));
        QVERIFY(board.looksAsIfDrawnFromScratch());
    }

    void memoryAnswersTheSeatThatPlayed()
    {
        using enum Expression;
        const TestWindow app;
        LoneBoard board(app, variantOf("memory", "person person"));
        const auto card = [&board](int pair, int half) { return cellsOfPair(board, pair)[half]; };
        board.play({card(0, 0), card(1, 0)});
        board.play({card(0, 1), card(2, 0)});
        board.play({card(0, 0), card(0, 1), card(1, 0), card(1, 1)});
        QVERIFY(board.takeReactions() ==
                (LoneBoard::Reactions{{0, Thinking}, {1, Dismayed}, {0, Delighted}, {0, Proud}}));
        QVERIFY(board.comesToRest());
        QVERIFY(board.looksAsIfDrawnFromScratch());
    }

    void morpionAnswersABlockAndADraw()
    {
        using enum Expression;
        const TestWindow app;
        LoneBoard board(app, variantOf("morpion", "person person"));
        board.play({{0, 0}, {1, 1}, {1, 0}});
        QVERIFY(board.takeReactions().empty());
        board.play({{2, 0}});
        QVERIFY(board.takeReactions() == (LoneBoard::Reactions{{1, Delighted}, {0, Dismayed}}));
        while (!board.model().isOver())
            board.model().play(board.model().botMove(BotLevel::Expert));
        QCOMPARE(board.takeReactions().back().second, Thinking);
        QVERIFY(board.comesToRest());
        QVERIFY(board.looksAsIfDrawnFromScratch());
    }
};

RECRE_TEST(PuzzleLifeTest)
#include "PuzzleLifeTest.moc"
