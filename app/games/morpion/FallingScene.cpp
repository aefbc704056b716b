#include "app/games/morpion/FallingScene.h"

namespace recre::morpion {
namespace {

/// Above the discs at rest, and below those that hop.
constexpr qreal frameLayer = 0.5;

} // namespace

FallingScene::FallingScene(Model& model, Services& services)
    : MarkScene(model, services), m_model(model), m_discs(model.size()), m_frame(model.size()),
      m_column(add<DrawnItem>(
          [this](QPainter& painter, const QRectF& rect) {
              const qreal inset = std::floor(rect.width() * 0.08);
              painter.fillRect(shrunk(rect, inset), withAlpha(theme().accent(hueOf(m_model.seatToMove())), 0.2));
          },
          -1)),
      m_lastMove(add<DrawnItem>(
          [](QPainter& painter, const QRectF& rect) { paintHoleRing(painter, rect, theme().ball); }, frameLayer + 0.1))
{
    m_ghost->setOpacity(0.45);
    for (const Cell cell : size().cells()) {
        m_discs[cell] = add<DiscItem>();
        m_frame[cell] = add<DrawnItem>(
            [this, cell](QPainter& painter, const QRectF& rect) { paintFramePart(painter, rect, cell, size()); },
            frameLayer);
    }
}

Drawing FallingScene::pieceOf(int seat) const
{
    return [seat, ink = inkOf(*this, seat)](QPainter& painter, const QRectF& rect) {
        paintDisc(painter, rect, markOf(seat), ink);
    };
}

void FallingScene::placePieces()
{
    for (const Cell cell : size().cells()) {
        const auto mark = m_model.markAt(cell);
        m_discs[cell]->setDisc(cellRect(cell), mark, inkOf(*this, seatOf(mark.value_or(Mark::Cross))));
        m_frame[cell]->setBox(cellRect(cell));
    }
    const auto last = m_model.lastMove();
    showLastMove(last ? std::optional(last->cell()) : std::nullopt);
    revealWinningRow();
}

bool FallingScene::showMove(Cell cell, Mark mark)
{
    const QRectF rect = cellRect(cell);
    // The disc enters half in view, so that a click shows on the very next frame.
    const qreal height = rect.top() - boardRect().top() + rect.height() / 2;
    const auto duration =
        std::chrono::round<std::chrono::milliseconds>(pieceTime * std::sqrt((cell.y + 1.0) / size().height));
    m_discs[cell]->setDisc(rect, mark, inkOf(*this, seatOf(mark)));
    showLastMove(std::nullopt);
    later(m_discs[cell]->fall(height, duration), [this, cell, mark] {
        showLastMove(cell);
        play(mark == Mark::Cross ? Sound::Paddle : Sound::Wall, panOf(cell));
    });
    return m_model.board().blocks(cell);
}

void FallingScene::revealWinningRow()
{
    const auto run = m_model.board().winningRun();
    for (const Cell cell : run ? run->cells() : std::vector<Cell>())
        m_discs[cell]->setWinning(true);
}

void FallingScene::aimAt(std::optional<Cell> cell)
{
    const auto landing = cell ? m_model.board().landing(cell->x) : std::nullopt;
    m_ghost->setVisible(landing.has_value());
    m_column->setVisible(landing.has_value());
    if (!landing)
        return;
    m_ghost->setDisc(cellRect(*landing), m_model.toMove(), inkOf(*this, m_model.seatToMove()));
    m_column->setBox(cellRect({landing->x, 0}).united(cellRect(*landing)));
    m_column->update();
}

void FallingScene::showLastMove(std::optional<Cell> cell)
{
    m_lastMove->setVisible(cell && !m_model.winner());
    m_lastMove->setBox(cellRect(cell.value_or(Cell{})));
}

} // namespace recre::morpion
