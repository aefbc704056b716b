#include "core/games/pong/Match.h"

namespace recre::pong {

Match::Match(const Options& options, int seats, Random random)
    : m_court(options, seats), m_rebound(options.rebound), m_pointsToWin(options.pointsToWin), m_random(random),
      m_scores(seats)
{
    serveTowards(options.startsRight && !isPractice() ? rightSeat : leftSeat);
}

std::optional<int> Match::winner() const
{
    if (!m_over || isPractice())
        return std::nullopt;
    return m_scores[leftSeat] > m_scores[rightSeat] ? leftSeat : rightSeat;
}

QStringList Match::rows() const
{
    constexpr GridSize picture{30, 20};
    QStringList rows(picture.height, QString(picture.width, '.'));
    const auto draw = [&](int x, int y, char mark) {
        const int row = std::clamp(y * picture.height / courtHeight, 0, picture.height - 1);
        rows[row][std::clamp(x * picture.width / courtWidth, 0, picture.width - 1)] = QChar(mark);
    };
    for (int seat = 0; seat < m_court.seats(); ++seat) {
        for (int y = m_court.paddle(seat).top(); y < m_court.paddle(seat).bottom(); y += ballRadius)
            draw(seat == leftSeat ? paddleFace : courtWidth - paddleFace, y, '|');
    }
    draw(m_court.ball().x, m_court.ball().y, 'o');
    return rows;
}

TickReport Match::tick(std::array<int, 2> strides)
{
    if (m_over)
        return {};
    for (int seat = 0; seat < m_court.seats(); ++seat)
        m_court.movePaddle(seat, strides[seat]);
    if (m_ticksUntilServe > 0) {
        --m_ticksUntilServe;
        return {};
    }

    const TickReport report{m_court.moveBall(), m_court.missedBy()};
    m_longestRally = std::max(m_longestRally, m_court.rally());
    if (isPractice())
        m_scores[leftSeat] = m_court.rally();
    if (const auto loser = report.missedBy) {
        m_over = isPractice() || ++m_scores[1 - *loser] == m_pointsToWin;
        if (!m_over)
            serveTowards(*loser);
    }
    return report;
}

void Match::serveTowards(int seat)
{
    // A classic ball never speeds up, so it starts faster and steeper, or no rally would end.
    const bool isClassic = m_rebound == Rebound::Classic;
    const int speed = isClassic ? Court::serveSpeed * 4 / 3 : Court::serveSpeed;
    const int slope = isClassic ? m_random.between(35, 85) : m_random.between(15, 50);
    const int across = seat == leftSeat ? -1 : 1;
    const int y = m_random.between(courtHeight * 3 / 10, courtHeight * 7 / 10);
    const int down = m_random.chance(50) ? 1 : -1;
    m_court.serve({courtWidth / 2 - across * courtWidth / 5, y, across * speed, down * speed * slope / 100});
    m_ticksUntilServe = serveTicks;
}

} // namespace recre::pong
