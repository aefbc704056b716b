#include "app/games/morpion/Scene.h"

namespace recre::morpion {
namespace {

/// The width, in cells, of the winning line, which is drawn under the marks like a highlighter stroke.
constexpr qreal highlighterWidth = 0.8;

void paintPatch(QPainter& painter, const QRectF& patch)
{
    fillRounded(painter, patch, patch.width() * 0.14, theme().tint(Hue::Gold));
    strokeRounded(painter, patch, patch.width() * 0.14, theme().star, 1.5);
}

} // namespace

Scene::Scene(Model& model, Services& services)
    : GridScene(model, services), m_model(model), m_marks(model.size()), m_ghost(add<MarkItem>()),
      m_lastMove(add<DrawnItem>(
          [](QPainter& painter, const QRectF& rect) { paintCached(painter, rect, "lastMove", paintPatch); }, -2)),
      m_winningLine(add<DrawnItem>([this](QPainter& painter, const QRectF&) { drawWinningLine(painter); }, -1))
{
    m_ghost->setOpacity(0.25);
    for (const Cell cell : size().cells())
        m_marks[cell] = add<MarkItem>();
    connect(&model, &Model::markPlaced, this, &Scene::onMarkPlaced);
}

void Scene::placeItems()
{
    setBackgroundCached(true);
    for (const Cell cell : size().cells()) {
        m_marks[cell]->setBox(cellRect(cell));
        const auto mark = m_model.board().at(cell);
        m_marks[cell]->setMark(mark, hueOf(seatOf(mark.value_or(Mark::Cross))));
    }
    const auto last = m_model.lastMove();
    showLastMove(last ? std::optional(last->cell()) : std::nullopt);
    m_lineStroke.finish();
}

std::optional<Goal> Scene::goalOf(int seat) const
{
    const int line = m_model.options().rules.line;
    const auto row = [line, hue = hueOf(seat),
                      mark = seatOf(Mark::Cross) == seat ? Mark::Cross : Mark::Nought](int marks) {
        return [=](QPainter& painter, const QRectF& rect) {
            const qreal side = rect.width() / line;
            const QRectF first(rect.left(), rect.center().y() - side / 2 - (line % 2 == 0 ? side / 2 : 0), side, side);
            if (marks == line)
                fillRounded(painter, first.adjusted(0, 0, rect.width() - side, 0), side, withAlpha(theme().star, 0.5));
            paintGridLines(painter, rect, {line, line});
            for (int x = 0; x < marks; ++x)
                paintMark(painter, first.translated(x * side, 0), mark, hue);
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
        m_ghost->setMark(m_model.board().toMove(), hueOf(m_model.seatToMove()));
    }
}

void Scene::drawBackground(QPainter* painter, const QRectF& exposed)
{
    GridScene::drawBackground(painter, exposed);
    paintGridLines(*painter, boardRect(), size());
}

void Scene::onMarkPlaced(Cell cell, Mark mark)
{
    m_marks[cell]->write(mark, hueOf(seatOf(mark)));
    showLastMove(cell);
    if (m_model.board().winningRun()) {
        m_lineStroke.start(std::chrono::milliseconds(250), Tween::usualDuration);
        m_strokeTip = winningStroke().p1();
    }
    play(mark == Mark::Cross ? Sound::Cross : Sound::Nought, panOf(cell));
}

void Scene::showLastMove(std::optional<Cell> cell)
{
    const auto run = m_model.board().winningRun();
    m_lastMove->setVisible(cell && !run);
    const QRectF square = cellRect(cell.value_or(Cell{}));
    m_lastMove->setBox(shrunk(square, snapped(std::max(2.0, square.width() * 0.07))));
    m_guardian->setAlert(m_model.alert(), *this, hueOf(m_model.seatToMove()));
    m_winningLine->setVisible(run.has_value());
    if (run)
        m_winningLine->setBox(cellRect(run->from).united(cellRect(run->to)));
}

QLineF Scene::winningStroke() const
{
    const Run run = m_model.board().winningRun().value_or(Run{});
    const QLineF line =
        QLineF(cellRect(run.from).center(), cellRect(run.to).center()).translated(-m_winningLine->pos());
    return {line.p1(), line.pointAt(m_lineStroke.value())};
}

void Scene::extendWinningLine()
{
    // Repaints only the new part of the line: a whole diagonal would repaint the whole board.
    const QPointF tip = winningStroke().p2();
    const qreal reach = cellRect({}).width() * highlighterWidth / 2 + 1;
    m_winningLine->update(shrunk(QRectF(std::exchange(m_strokeTip, tip), tip).normalized(), -reach));
}

void Scene::drawWinningLine(QPainter& painter) const
{
    if (m_lineStroke.value() == 0)
        return;
    const QColor colour = theme().id == ThemeId::Cahier
                              ? withAlpha(theme().star, 0.5)
                              : withAlpha(theme().accent(hueOf(m_model.winner().value_or(0))), 0.22);
    painter.setPen(roundPen(colour, cellRect({}).width() * highlighterWidth));
    painter.drawLine(winningStroke());
}

} // namespace recre::morpion
