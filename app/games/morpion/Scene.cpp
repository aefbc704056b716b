#include "app/games/morpion/Scene.h"

namespace recre::morpion {
namespace {

using namespace std::chrono_literals;

constexpr auto markTime = 340ms;
constexpr auto strikeTime = 320ms;
constexpr auto hopTime = 360ms;
/// The time between the first mark's hop and the last one's.
constexpr auto hopSpread = 160ms;

std::vector<Cell> cellsAlong(const Run& run)
{
    const Cell way = run.to - run.from;
    const Cell step{std::clamp(way.x, -1, 1), std::clamp(way.y, -1, 1)};
    std::vector<Cell> cells{run.from};
    while (cells.back() != run.to)
        cells.push_back(cells.back() + step);
    return cells;
}

/// The opacity of the mark at `cell`, once the animations are over. High contrast fades nothing.
qreal markOpacity(const Board& board, Cell cell)
{
    const auto run = board.winningRun();
    return run && theme().id != ThemeId::Contrast && std::ranges::count(cellsAlong(*run), cell) == 0 ? 0.45 : 1;
}

void paintPatch(QPainter& painter, const QRectF& patch)
{
    fillRounded(painter, patch, patch.width() * 0.14, theme().tint(Hue::Gold));
    strokeRounded(painter, patch, patch.width() * 0.14, theme().star, 1.5);
}

} // namespace

Scene::Scene(Model& model, Services& services)
    : GridScene(model, services), m_model(model), m_marks(model.size()), m_ghost(add<MarkItem>()),
      m_lastMove(add<DrawnItem>(
          [](QPainter& painter, const QRectF& rect) { paintCached(painter, rect, "lastMove", paintPatch); }, -2))
{
    m_ghost->setOpacity(0.25);
    for (const Cell cell : size().cells())
        m_marks[cell] = add<MarkItem>();
    connect(&model, &Model::markPlaced, this, &Scene::onMarkPlaced);
}

std::chrono::milliseconds Scene::finaleTime() const
{
    return markTime + strikeTime + hopSpread + hopTime;
}

void Scene::placeItems()
{
    const Board& board = m_model.board();
    setBackgroundCached(true);
    m_finaleSteps.cancel();
    m_wave.finish();
    for (int seat = 0; PenItem * pen : m_pens) {
        pen->finish();
        pen->setLook(inkOf(seat++), std::round(std::clamp<qreal>(cellRect({}).width() * 0.75, em(3.5), em(9))));
    }
    for (const Cell cell : size().cells()) {
        const auto mark = board.at(cell);
        m_marks[cell]->setBox(cellRect(cell));
        m_marks[cell]->setMark(mark, inkOf(seatOf(mark.value_or(Mark::Cross))));
        m_marks[cell]->setOpacity(markOpacity(board, cell));
    }
    const auto last = m_model.lastMove();
    showLastMove(last ? std::optional(last->cell()) : std::nullopt);
    showStrike();
    m_threats = board.winningCells(other(board.toMove()));
}

std::optional<Goal> Scene::goalOf(int seat) const
{
    const int line = m_model.options().rules.line;
    const auto row = [line, ink = inkOf(seat),
                      mark = seatOf(Mark::Cross) == seat ? Mark::Cross : Mark::Nought](int marks) {
        return [=](QPainter& painter, const QRectF& rect) {
            const qreal side = rect.width() / line;
            const QRectF first(rect.left(), rect.center().y() - side / 2 - (line % 2 == 0 ? side / 2 : 0), side, side);
            if (marks == line)
                fillRounded(painter, first.adjusted(0, 0, rect.width() - side, 0), side, withAlpha(theme().star, 0.5));
            paintGridLines(painter, rect, {line, line});
            for (int x = 0; x < marks; ++x)
                paintMark(painter, first.translated(x * side, 0), mark, ink);
        };
    };
    return Goal{row(1), row(line)};
}

QString Scene::cellState(Cell cell) const
{
    const auto mark = m_model.board().at(cell);
    return !mark ? tr("libre") : mark == Mark::Cross ? tr("croix") : tr("rond");
}

void Scene::aimAt(std::optional<Cell> cell)
{
    m_ghost->setVisible(cell.has_value());
    if (cell) {
        m_ghost->setBox(cellRect(*cell));
        m_ghost->setMark(m_model.board().toMove(), inkOf(m_model.seatToMove()));
    }
}

void Scene::drawBackground(QPainter* painter, const QRectF& exposed)
{
    GridScene::drawBackground(painter, exposed);
    paintGridLines(*painter, boardRect(), size());
}

void Scene::onMarkPlaced(Cell cell, Mark mark)
{
    const int seat = seatOf(mark);
    MarkItem* item = m_marks[cell];
    item->setMark(mark, inkOf(seat));
    m_pens[seat]->write([item](qreal progress) { return item->writeTo(progress); }, cellRect(cell), markTime);
    item->perform(popMotion, 240ms, markTime);
    showLastMove(cell);
    play(mark == Mark::Cross ? Sound::Cross : Sound::Nought, panOf(cell));

    const bool hasBlocked = std::ranges::count(std::exchange(m_threats, m_model.board().winningCells(mark)), cell) > 0;
    if (m_model.winner())
        playWin(cell);
    else if (m_model.isOver())
        playDraw(cell);
    if (m_model.winner() || (hasBlocked && !m_model.isOver())) {
        emit reacted(seat, m_model.winner() ? Expression::Proud : Expression::Delighted);
        emit reacted(seatOf(other(mark)), Expression::Dismayed);
    }
}

void Scene::showStrike()
{
    const auto run = m_model.board().winningRun();
    for (StrikeItem* layer : {m_highlight, m_strike}) {
        layer->setVisible(run.has_value());
        if (run)
            layer->setRow(cellRect(run->from), cellRect(run->to), hueOf(m_model.winner().value()));
    }
}

void Scene::playWin(Cell last)
{
    m_wave.start(last, 500ms, markTime);
    if (isMotionReduced())
        strikeThrough();
    else
        m_finaleSteps.add(markTime, [this] { strikeThrough(); });
}

void Scene::playDraw(Cell last)
{
    m_wave.start(last, finaleTime() - markTime, markTime);
    for (const Mark mark : {Mark::Cross, Mark::Nought})
        emit reacted(seatOf(mark), Expression::Thinking);
}

void Scene::strikeThrough()
{
    const Run run = m_model.board().winningRun().value();
    const int winner = m_model.winner().value();
    const auto strike = [this](qreal progress) {
        m_highlight->writeTo(progress);
        return m_strike->writeTo(progress);
    };
    showStrike();
    m_pens[winner]->write(strike, m_strike->box(), strikeTime);
    for (int index = 0; const Cell cell : cellsAlong(run))
        m_marks[cell]->perform(hopMotion, hopTime, strikeTime + hopSpread * index++ / (run.length() - 1));
    m_finaleSteps.add(strikeTime, [this, winner, end = cellRect(run.to)] {
        burst(end.center(), std::max<qreal>(end.width() * 0.7, em(5)), theme().accent(hueOf(winner)));
    });
}

void Scene::showWave(Cell cell, qreal progress)
{
    if (m_model.winner())
        m_marks[cell]->setOpacity(std::lerp(1, markOpacity(m_model.board(), cell), progress));
    else if (m_model.board().at(cell))
        m_marks[cell]->setPose(shakeMotion, progress);
}

void Scene::showLastMove(std::optional<Cell> cell)
{
    const auto run = m_model.board().winningRun();
    m_lastMove->setVisible(cell && !run);
    const QRectF square = cellRect(cell.value_or(Cell{}));
    m_lastMove->setBox(shrunk(square, snapped(std::max(2.0, square.width() * 0.07))));
    m_guardian->setAlert(m_model.alert(), *this, hueOf(m_model.seatToMove()));
}

} // namespace recre::morpion
