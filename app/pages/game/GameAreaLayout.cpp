#include "app/pages/game/GameAreaLayout.h"

#include "app/kit/theme/Appearance.h"

#include <numeric>

namespace recre {
namespace {

/// The start and length of one of `count` equal parts of a length, with gaps between them.
std::pair<int, int> part(int start, int length, int index, int count)
{
    const int gap = em(0.7);
    const int each = (length - gap * (count - 1)) / count;
    return {start + index * (each + gap), each};
}

/// The height of a panel beside the board: the board's own, unless that is well short of `wanted`.
int heightBeside(QSize board, int wanted)
{
    return board.height() > wanted * 0.92 ? board.height() : wanted;
}

GameAreaLayout withCardsBeside(QSize room, const GameAreaLayout::Extent& extent, int seats, bool slim)
{
    const int columns = seats == 1 ? 1 : 2;
    const int least = em(seats == 1 ? (slim ? 13.5 : 18) : (slim ? 8.5 : 10));
    const QSize board = extent(room - QSize(columns * least, 0));
    const int width =
        std::min((room.width() - board.width()) / columns, em((seats == 1 ? 25 : 18) - (slim && seats < 3 ? 4 : 0)));
    const int height = heightBeside(board, std::min(room.height(), em(30)));
    const QPoint corner((room.width() - board.width() - columns * width) / 2, (room.height() - height) / 2);

    GameAreaLayout plan{.board = {corner + QPoint(width, (height - board.height()) / 2), board}};
    for (int seat = 0; seat < seats; ++seat) {
        const bool isLeft = seat % 2 == 0;
        const auto [top, each] = part(corner.y(), height, seat / 2, seats > 2 ? 2 : 1);
        plan.seats.push_back(
            {{isLeft ? corner.x() : plan.board.right() + 1, top, width, each}, isLeft ? Qt::RightEdge : Qt::LeftEdge});
    }
    return plan;
}

GameAreaLayout withCardsAbove(QSize room, const GameAreaLayout::Extent& extent, int seats, bool slim)
{
    const int rows = seats > 2 && room.width() < seats * em(21) ? 2 : 1;
    const int across = rows == 1 ? seats : 2;
    // In a solo puzzle, the hints go under the player's card.
    const bool holdsHints = seats == 1 && !slim;
    const bool takesTwoLines = room.width() < across * em(21);
    const QSize board = extent(room - QSize(0, rows * em(holdsHints ? 20 : takesTwoLines ? 9.2 : 5.6)));
    const int height = std::min((room.height() - board.height()) / rows, em(holdsHints ? 26 : seats == 1 ? 17 : 21));
    const int width = std::max(board.width(), std::min(room.width(), across * em(32)));
    const QPoint corner((room.width() - width) / 2, (room.height() - board.height() - rows * height) / 2);

    GameAreaLayout plan{.board = {corner + QPoint((width - board.width()) / 2, holdsHints ? 0 : height), board}};
    for (int seat = 0; seat < seats; ++seat) {
        const bool isAbove = seat < across && !holdsHints;
        const auto [left, each] = part(corner.x(), width, seat % across, across);
        plan.seats.push_back({{left, isAbove ? corner.y() : plan.board.bottom() + 1, each, height},
                              isAbove ? Qt::BottomEdge : Qt::TopEdge});
    }
    return plan;
}

} // namespace

GameAreaLayout GameAreaLayout::forPlay(QSize room, const Extent& extent, int seats, bool slim)
{
    GameAreaLayout above = withCardsAbove(room, extent, seats, slim);
    if (room.height() > room.width() * 1.1)
        return above;
    const GameAreaLayout beside = withCardsBeside(room, extent, seats, slim);
    const auto areaOf = [](const GameAreaLayout& plan) { return qreal(plan.board.width()) * plan.board.height(); };
    return areaOf(above) > areaOf(beside) * 1.35 ? above : beside;
}

GameAreaLayout GameAreaLayout::forEnd(QSize room, const Extent& extent, QSize played)
{
    const int gap = em(1.4);
    const bool isTall = room.height() > room.width();
    const QSize most =
        isTall ? QSize(room.width(), std::max(room.height() * 2 / 5, room.height() - em(32)))
               : QSize(std::min(room.width() * 54 / 100, std::max(room.width() * 2 / 5, room.width() - em(24.5))),
                       room.height());
    const QSize board = played.boundedTo(most) == played ? played : extent(most);
    const QSize result =
        isTall ? QSize(std::min(room.width(), em(46)), std::min(room.height() - board.height() - gap, em(40)))
               : QSize(std::min(room.width() - board.width() - gap, em(50)),
                       heightBeside(board, std::min(room.height(), em(38))));
    const auto centred = [room](QSize size) {
        return QRect(QPoint(room.width() - size.width(), room.height() - size.height()) / 2, size);
    };
    const auto along = [isTall, gap](QSize other) {
        return isTall ? QPoint(0, (other.height() + gap) / 2) : QPoint((other.width() + gap) / 2, 0);
    };
    return {.board = centred(board).translated(-along(result)), .result = centred(result).translated(along(board))};
}

void GameAreaLayout::putCardsNear(const std::vector<std::optional<QPointF>>& starts)
{
    if (starts.size() != seats.size() || std::ranges::count(starts, std::optional<QPointF>()) > 0)
        return;
    const std::vector<Seat> cards = seats;
    std::vector<std::size_t> order(cards.size());
    std::iota(order.begin(), order.end(), 0);
    qreal least = std::numeric_limits<qreal>::max();
    do {
        qreal cost = 0;
        for (std::size_t seat = 0; seat < order.size(); ++seat) {
            const QPointF start =
                board.topLeft() + QPointF(starts[seat]->x() * board.width(), starts[seat]->y() * board.height());
            const QPointF way = cards[order[seat]].place.center() - start;
            cost += QPointF::dotProduct(way, way);
        }
        if (cost < least) {
            least = cost;
            std::ranges::transform(order, seats.begin(), [&cards](std::size_t card) { return cards[card]; });
        }
    } while (std::ranges::next_permutation(order).found);
}

QRect GameAreaLayout::bounds() const
{
    QRect all = board | result;
    for (const Seat& seat : seats)
        all |= seat.place;
    return all;
}

} // namespace recre
