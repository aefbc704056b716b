#include "app/games/snake/SnakeSprite.h"

#include <QGraphicsScene>

namespace recre::snake {
namespace {

/// The tip of the tail lies this far behind the middle of its cell.
constexpr qreal tipOverhang = 0.25;
/// How many pieces at each end can change shape as the tail's tip or the head moves.
constexpr int tailPieces = 5;
constexpr int headPieces = 3;

} // namespace

class SnakeSprite::PieceItem : public BoxItem {
public:
    const Piece& piece() const { return m_piece; }

    void setPiece(const Piece& piece)
    {
        if (piece.touchesPortal() != m_piece.touchesPortal())
            prepareGeometryChange();
        if (std::exchange(m_piece, piece) != piece)
            update();
    }

    QRectF boundingRect() const override
    {
        return shrunk(BoxItem::boundingRect(), m_piece.touchesPortal() ? -box().width() : 0);
    }

protected:
    void draw(QPainter& painter, const QRectF& rect) const override { paintPiece(painter, rect, m_piece); }

private:
    Piece m_piece;
};

SnakeSprite::SnakeSprite(QGraphicsScene& scene, int seat)
    : m_scene(scene), m_seat(seat),
      m_head(std::make_unique<DrawnItem>(
          [this](QPainter& painter, const QRectF& rect) {
              paintHead(painter, shrunk(rect, rect.width() / 4), m_hue, m_heading, m_mood);
          },
          5))
{
    scene.addItem(m_head.get());
}

SnakeSprite::~SnakeSprite() = default;

void SnakeSprite::rebuild(const World& world, qreal side, Hue hue)
{
    const Snake& snake = world.snakes()[m_seat];
    m_hue = hue;
    m_side = side;
    // The scene removes its newest item the quickest.
    while (!m_pieces.empty())
        m_pieces.pop_back();
    for (std::size_t i = 0; i < snake.body.size(); ++i)
        append(snake.body[i], snake.traces[i], world.terrain());
    m_tailGlides = m_headGlides = false;
    m_heading = snake.heading;
    setPhase(1);
}

void SnakeSprite::follow(const World& world, const StepReport::Seat& step)
{
    const Snake& snake = world.snakes()[m_seat];
    setPhase(1);
    if (step.advanced)
        append(snake.head(), snake.traces.back(), world.terrain());
    m_headGlides = step.advanced;
    m_tailGlides = step.tailCellsLost > 0;
    while (m_pieces.size() > snake.body.size() + (m_tailGlides ? 1 : 0))
        m_pieces.pop_front();
    m_heading = snake.heading;
    m_head->update();
    setPhase(0);
}

void SnakeSprite::setPhase(qreal phase)
{
    const int count = static_cast<int>(m_pieces.size());
    const qreal tailAt = (m_tailGlides ? phase : 0) - tipOverhang;
    const qreal headAt = count - 1 - (m_headGlides ? 1 - phase : 0);
    for (int index = 0; index < std::min(count, tailPieces); ++index)
        shape(index, tailAt, headAt);
    for (int index = std::max(tailPieces, count - headPieces); index < count; ++index)
        shape(index, tailAt, headAt);

    // Through a portal or an edge, the head changes cells halfway.
    const int index = std::clamp(qRound(headAt), 0, count - 1);
    const PieceItem& under = *m_pieces[index];
    m_head->setBox(centredSquare(under.box().center() + under.piece().pointAt(headAt - index) * m_side,
                                 2 * m_side * under.piece().scaleAt(headAt - index)));
    m_head->setOpacity(under.piece().buried ? 0.6 : 1);
}

void SnakeSprite::setMood(Mood mood)
{
    if (std::exchange(m_mood, mood) != mood)
        m_head->update();
}

void SnakeSprite::append(Cell cell, Trace trace, const Terrain& terrain)
{
    const Cell behind = cell - offset(trace.direction);
    const bool cameThrough = !m_pieces.empty() && terrain.size().contains(behind) && terrain[behind] == Ground::Portal;
    if (!m_pieces.empty()) {
        Piece neck = m_pieces.back()->piece();
        neck.out = trace.direction;
        neck.entersPortal = cameThrough;
        m_pieces.back()->setPiece(neck);
    }
    auto item = std::make_unique<PieceItem>();
    item->setBox(cellBox(cell, m_side));
    item->setPiece({.seat = m_seat,
                    .hue = m_hue,
                    .in = trace.direction,
                    .out = trace.direction,
                    .buried = trace.buried,
                    .leavesPortal = cameThrough});
    item->setZValue(trace.buried ? 4 : 3);
    m_scene.addItem(item.get());
    m_pieces.push_back(std::move(item));
}

void SnakeSprite::shape(int index, qreal tailAt, qreal headAt)
{
    Piece piece = m_pieces[index]->piece();
    const bool isInTail = tailAt - index >= -0.5 - tailLength;
    piece.tailAt = isInTail ? tailAt - index : -Piece::away;
    piece.headAt = isInTail || headAt - index < 0.5 ? headAt - index : Piece::away;
    m_pieces[index]->setPiece(piece);
}

} // namespace recre::snake
