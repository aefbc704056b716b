#include "app/games/snake/SnakeSprite.h"

#include "app/kit/theme/Appearance.h"

#include <QGraphicsScene>

namespace recre::snake {
namespace {

/// The tip of the tail lies this far behind the middle of its cell.
constexpr qreal tipOverhang = 0.25;
/// How many pieces at each end can change shape as the tail's tip or the head moves.
constexpr int tailPieces = 5;
constexpr int headPieces = 3;
/// The number of steps in which a meal is digested, and how many meals can be seen at once.
constexpr int digestionSteps = 9;
constexpr std::size_t mostBulges = 3;
/// On smaller cells, the head of a crashed snake is enlarged to this side, so that the crash is easy to find.
constexpr qreal smallestCrashSide = 12;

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
    : m_scene(scene), m_seat(seat), m_head(std::make_unique<HeadItem>())
{
    scene.addItem(m_head.get());
}

SnakeSprite::~SnakeSprite() = default;

void SnakeSprite::rebuild(const World& world, qreal side, const SnakeStyle& look, const HeadItem::Situation& situation)
{
    const Snake& snake = world.snakes()[m_seat];
    m_look = look;
    m_side = side;
    // The scene removes its newest item the quickest.
    while (!m_pieces.empty())
        m_pieces.pop_back();
    for (std::size_t i = 0; i < snake.body.size(); ++i)
        append(snake.body[i], snake.traces[i], world.terrain());
    m_tailGlides = m_headGlides = false;
    m_bulges.clear();
    m_hasCrashed = situation.hasCrashed;
    m_head->reset(look, situation);
    setPhase(1);
}

void SnakeSprite::follow(const World& world, const StepReport::Seat& step, const HeadItem::Situation& situation)
{
    const Snake& snake = world.snakes()[m_seat];
    setPhase(1);
    if (step.advanced)
        append(snake.head(), snake.traces.back(), world.terrain());
    m_headGlides = step.advanced;
    m_tailGlides = step.tailCellsLost > 0;
    while (m_pieces.size() > snake.body.size() + (m_tailGlides ? 1 : 0))
        m_pieces.pop_front();
    m_hasCrashed = situation.hasCrashed;
    m_head->follow(situation, step);
    followBulges(step);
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
    m_head->setBox(
        centredSquare(under.box().center() + under.piece().pointAt(headAt - index) * m_side,
                      HeadItem::cellsAcross * (m_hasCrashed ? std::max(m_side, smallestCrashSide) : m_side)));
    m_head->setTransformOriginPoint(m_head->boundingRect().center());
    m_head->setScale(under.piece().scaleAt(headAt - index));
    m_head->setPhase(phase);
    m_head->setOpacity(under.piece().buried ? 0.6 : 1);

    for (const Bulge& bulge : m_bulges)
        shapeBulge(bulge, phase, tailAt, headAt);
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
    item->setPiece({.look = m_look,
                    .in = trace.direction,
                    .out = trace.direction,
                    .isOdd = (cell.x + cell.y) % 2 != 0,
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

void SnakeSprite::followBulges(const StepReport::Seat& step)
{
    for (Bulge& bulge : m_bulges)
        ++bulge.age;
    while (!m_bulges.empty() && (m_bulges.front().age > digestionSteps || m_hasCrashed))
        m_bulges.pop_front();
    if (!step.ate || isMotionReduced() || m_bulges.size() == mostBulges)
        return;
    // A meal reaches the tail just as it is digested, unless the snake is too long for the eye to follow that.
    const qreal speed = std::min(2.0, static_cast<qreal>(m_pieces.size()) / digestionSteps);
    m_bulges.push_back({.speed = speed, .item = std::make_unique<BulgeItem>()});
    m_scene.addItem(m_bulges.back().item.get());
}

void SnakeSprite::shapeBulge(const Bulge& bulge, qreal phase, qreal tailAt, qreal headAt)
{
    constexpr int discsEachSide = 5;
    constexpr qreal halfLength = 0.8;
    // The bulge appears at the end of the step in which the food is bitten.
    const qreal time = bulge.age + phase - 1;
    const qreal middle = headAt - 0.5 - time * bulge.speed;
    const qreal swelling = 0.62 * std::clamp(std::min(1 + 3 * time, (digestionSteps - time) / 4), 0.0, 1.0);
    const auto indexAt = [this](qreal place) {
        return std::clamp(qRound(place), 0, static_cast<int>(m_pieces.size()) - 1);
    };
    std::vector<BulgeItem::Disc> discs;
    for (int disc = -discsEachSide; disc <= discsEachSide && swelling > 0; ++disc) {
        const qreal along = qreal(disc) / discsEachSide;
        const qreal place = middle + along * halfLength;
        const int index = indexAt(place);
        const Piece& piece = m_pieces[index]->piece();
        const QPointF cellCentre = m_pieces[index]->box().center();
        // A bulge on both sides of a portal or an edge would repaint everything in between.
        const bool isFar = (cellCentre - m_pieces[indexAt(middle)]->box().center()).manhattanLength() > 1.5 * m_side;
        if (place < tailAt + tipOverhang || place > headAt || piece.buried || isFar)
            continue;
        const qreal width = piece.widthAt(place - index) * (1 + swelling * std::pow(1 - along * along, 2));
        discs.push_back({cellCentre + piece.pointAt(place - index) * m_side, width * m_side / 2});
    }
    bulge.item->setDiscs(std::move(discs), m_look.colour());
}

} // namespace recre::snake
