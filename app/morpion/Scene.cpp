#include "app/morpion/Scene.h"

namespace recre::morpion {

Scene::Scene(Model& model, Services& services)
    : GridScene(model, services), m_model(model), m_marks(model.size()), m_ghost(add<MarkItem>()),
      m_lastMove(add<DrawnItem>(
          [](QPainter& painter, const QRectF& rect) {
              const QRectF patch = shrunk(rect, std::max(1.5, rect.width() * 0.07));
              fillRounded(painter, patch, rect.width() * 0.12, theme().tint(Hue::Gold));
              strokeRounded(painter, patch, rect.width() * 0.12, theme().star, 1.5);
          },
          -2)),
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
        m_marks[cell]->setMark(m_model.board().at(cell));
    }
    const auto last = m_model.lastMove();
    showLastMove(last ? std::optional(last->cell()) : std::nullopt);
    m_lineStroke.finish();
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
        m_ghost->setMark(m_model.board().toMove());
    }
}

void Scene::drawBackground(QPainter* painter, const QRectF& exposed)
{
    GridScene::drawBackground(painter, exposed);
    paintRuling(*painter, boardRect(), size());
}

void Scene::onMarkPlaced(Cell cell, Mark mark)
{
    m_marks[cell]->write(mark);
    showLastMove(cell);
    if (m_model.board().winningRun())
        m_lineStroke.start(std::chrono::milliseconds(250), Tween::usualDuration);
    play(mark == Mark::Cross ? Sound::Cross : Sound::Nought, panOf(cell));
}

void Scene::showLastMove(std::optional<Cell> cell)
{
    const auto run = m_model.board().winningRun();
    m_lastMove->setVisible(cell && !run);
    m_lastMove->setBox(cellRect(cell.value_or(Cell{})));
    m_winningLine->setVisible(run.has_value());
    if (run)
        m_winningLine->setBox(cellRect(run->from).united(cellRect(run->to)));
}

void Scene::drawWinningLine(QPainter& painter) const
{
    const auto run = m_model.board().winningRun();
    if (!run || m_lineStroke.value() == 0)
        return;
    // A stroke of highlighter, under the marks.
    const QLineF line =
        QLineF(cellRect(run->from).center(), cellRect(run->to).center()).translated(-m_winningLine->pos());
    painter.setPen(
        roundPen(withAlpha(theme().star, theme().id == ThemeId::Cahier ? 0.5 : 0.3), cellRect({}).width() * 0.84));
    painter.drawLine(line.p1(), line.pointAt(easeOut(m_lineStroke.value())));
}

} // namespace recre::morpion
