#include "app/games/morpion/MarkScene.h"

namespace recre::morpion {
namespace {

using namespace std::chrono_literals;

constexpr auto hopTime = 360ms;
/// The time between the first piece's hop and the last one's.
constexpr auto hopSpread = 160ms;

} // namespace

MarkScene::MarkScene(MarkModel& model, Services& services) : GridScene(model, services), m_model(model)
{
    connect(&model, &MarkModel::markPlaced, this, &MarkScene::onMarkPlaced);
}

std::chrono::milliseconds MarkScene::finaleTime() const
{
    return pieceTime + rowTime + hopSpread + hopTime;
}

std::vector<PieceItem*> MarkScene::piecesAlong(const std::optional<MarkRow>& run) const
{
    std::vector<PieceItem*> pieces;
    for (const Cell cell : run ? run->cells() : std::vector<Cell>())
        pieces.push_back(&pieceAt(cell));
    return pieces;
}

qreal MarkScene::restingOpacity(const PieceItem& piece) const
{
    const bool fades = m_model.winner() && theme().id != ThemeId::Contrast;
    return fades && std::ranges::count(winningPieces(), &piece) == 0 ? 0.45 : 1;
}

void MarkScene::later(std::chrono::milliseconds delay, std::function<void()> action)
{
    if (isMotionReduced())
        action();
    else
        m_laterSteps.add(delay, std::move(action));
}

Goal MarkScene::rowGoal(int seat, int line) const
{
    const auto row = [line, piece = pieceOf(seat)](int pieces) {
        return [=](QPainter& painter, const QRectF& rect) {
            const qreal side = rect.width() / line;
            const QRectF first(rect.left(), rect.center().y() - side / 2 - (line % 2 == 0 ? side / 2 : 0), side, side);
            if (pieces == line)
                fillRounded(painter, first.adjusted(0, 0, rect.width() - side, 0), side, withAlpha(theme().star, 0.5));
            paintGridLines(painter, rect, {line, line});
            for (int x = 0; x < pieces; ++x)
                piece(painter, first.translated(x * side, 0));
        };
    };
    return {row(1), row(line)};
}

void MarkScene::placeItems()
{
    setBackgroundCached(true);
    m_laterSteps.cancel();
    m_wave.finish();
    placePieces();
    for (const Cell cell : size().cells())
        pieceAt(cell).setOpacity(restingOpacity(pieceAt(cell)));
    showAlert();
}

QString MarkScene::cellState(Cell cell) const
{
    const auto mark = m_model.markAt(cell);
    return !mark ? tr("libre") : mark == Mark::Cross ? tr("croix") : tr("rond");
}

void MarkScene::onMarkPlaced(Cell cell, Mark mark)
{
    const bool isRegretted = showMove(cell, mark);
    showAlert();
    if (m_model.winner()) {
        m_wave.start(cell, 500ms, pieceTime);
        later(pieceTime, [this] { celebrateRow(); });
    } else if (m_model.isOver()) {
        m_wave.start(cell, finaleTime() - pieceTime, pieceTime);
        for (const int seat : {0, 1})
            emit reacted(seat, Expression::Thinking);
        return;
    }
    if (m_model.winner() || isRegretted) {
        emit reacted(seatOf(mark), m_model.winner() ? Expression::Proud : Expression::Delighted);
        emit reacted(seatOf(other(mark)), Expression::Dismayed);
    }
}

void MarkScene::celebrateRow()
{
    revealWinningRow();
    const std::vector<PieceItem*> pieces = winningPieces();
    for (int index = 0; PieceItem * piece : pieces)
        piece->perform(hopMotion, hopTime, rowTime + hopSpread * index++ / (std::ssize(pieces) - 1));
    m_laterSteps.add(rowTime, [this, winner = m_model.winner().value(), end = pieces.back()->box()] {
        burst(end.center(), std::max<qreal>(end.width() * 0.7, em(5)), theme().accent(hueOf(winner)));
    });
}

void MarkScene::showWave(Cell cell, qreal progress)
{
    PieceItem& piece = pieceAt(cell);
    if (m_model.winner())
        piece.setOpacity(std::lerp(1, restingOpacity(piece), progress));
    else if (m_model.markAt(cell))
        piece.setPose(shakeMotion, progress);
}

void MarkScene::showAlert()
{
    m_guardian->setAlert(m_model.alert(), *this, hueOf(m_model.seatToMove()));
}

} // namespace recre::morpion
