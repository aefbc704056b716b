#include "core/games/pong/CourtText.h"

namespace recre::pong {

QStringList rowsOf(const Court& court)
{
    constexpr int unit = 500;
    const GridSize picture{court.size().x / unit, court.size().y / unit};
    QStringList rows(picture.height, QString(picture.width, '.'));
    const auto draw = [&](Cell point, char mark) {
        const int row = std::clamp(point.y / unit, 0, picture.height - 1);
        rows[row][std::clamp(point.x / unit, 0, picture.width - 1)] = QChar(mark);
    };
    for (const Obstacle& obstacle : court.arena().obstacles) {
        const char mark = obstacle.isSolid() ? '#' : obstacle.kind == Obstacle::Kind::Portal ? '@' : '~';
        for (const Cell cell : picture.cells()) {
            const Ball probe{cell.x * unit + unit / 2, cell.y * unit + unit / 2};
            if (!obstacle.isBroken && (obstacle.isRound() ? obstacle.holds(probe) : probe.box().overlaps(obstacle.box)))
                draw(probe.place(), mark);
        }
    }
    for (int seat = 0; seat < (court.arena().isSquare() ? maxSeats : court.seats()); ++seat) {
        const bool isWall = !court.isGuarded(seat);
        const Paddle span = isWall ? Paddle{squareSide / 2, squareSide / 2} : court.paddle(seat);
        for (int place = span.start(); place < span.end(); place += ballRadius)
            draw(court.pointAt(seat, paddleFace, place), isWall ? '#' : seat < topSeat ? '|' : '-');
    }
    for (const std::optional<BonusToken>& token : court.bonuses().tokens()) {
        if (token)
            draw(token->place, '?');
    }
    for (const Ball& ball : court.balls())
        draw(ball.place(), 'o');
    return rows;
}

} // namespace recre::pong
