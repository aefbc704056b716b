#include "core/games/pong/Match.h"

namespace recre::pong {

Match::Match(const Options& options, int seats, Random random)
    : m_court(options, seats, random), m_rebound(options.rebound), m_pointsToWin(options.pointsToWin), m_random(random),
      m_scores(seats, countsLives() ? options.lives : 0)
{
    serveTowards(receiverAfter(options.startsRight && !isPractice() ? rightSeat : leftSeat));
}

bool Match::isMatchPoint() const
{
    if (m_over || isPractice())
        return false;
    if (countsLives())
        return seatsInPlay() == 2 && std::ranges::count(m_scores, 1) > 0;
    return std::ranges::max(m_scores) == m_pointsToWin - 1;
}

std::vector<int> Match::rankingScores() const
{
    std::vector<int> scores = m_scores;
    for (int seat = 0; int& score : scores)
        score += static_cast<int>(std::ranges::find(m_seatsOut, seat++) - m_seatsOut.begin());
    return scores;
}

std::optional<int> Match::winner() const
{
    if (!m_over || isPractice())
        return std::nullopt;
    return static_cast<int>(std::ranges::max_element(m_scores) - m_scores.begin());
}

Events Match::tick(const Strides& strides)
{
    if (m_over)
        return {};
    m_court.passTick();
    for (int seat = 0; seat < m_court.seats(); ++seat)
        m_court.movePaddle(seat, strides[seat]);
    if (m_ticksUntilServe > 0) {
        --m_ticksUntilServe;
        return {};
    }

    Events events = m_court.moveBalls();
    m_longestRally = std::max(m_longestRally, m_court.rally());
    if (isPractice())
        m_scores[leftSeat] = m_court.rally();
    countMisses(events);
    return events;
}

int Match::seatsInPlay() const
{
    return m_court.seats() - static_cast<int>(std::ranges::count(m_scores, 0));
}

void Match::countMisses(Events& events)
{
    for (std::size_t index = m_court.balls().size(); index-- > 0 && !m_over;) {
        const Ball ball = m_court.balls()[index];
        const auto loser = m_court.missedBy(ball);
        if (!loser)
            continue;
        // A second ball may follow the one that took a seat's last life.
        if (m_court.isGuarded(*loser)) {
            events.push_back({.kind = BallEvent::Kind::Miss, .ball = ball, .seat = *loser});
            countMiss(*loser);
        }
        if (!m_over && !m_court.removeBall(ball.id))
            serveTowards(receiverAfter(*loser));
    }
}

void Match::countMiss(int seat)
{
    if (!countsLives()) {
        m_over = isPractice() || ++m_scores[oppositeSeat(seat)] == m_pointsToWin;
    } else if (--m_scores[seat] == 0) {
        m_court.close(seat);
        m_seatsOut.push_back(seat);
        m_over = seatsInPlay() == 1;
    }
}

int Match::receiverAfter(int loser)
{
    if (!countsLives())
        return loser;
    std::vector<int> leaders;
    for (int seat = 0; seat < m_court.seats(); ++seat) {
        if (m_scores[seat] == std::ranges::max(m_scores))
            leaders.push_back(seat);
    }
    return m_random.pick(leaders);
}

void Match::serveTowards(int seat)
{
    m_court.serve(drawServe(seat));
    if (m_court.arena().servesTwoBalls)
        m_court.addBall(drawServe(oppositeSeat(seat)));
    m_ticksUntilServe = serveTicks;
}

Ball Match::drawServe(int seat)
{
    // A classic ball never speeds up, so it starts faster and steeper, or no rally would end.
    const bool isClassic = m_rebound == Rebound::Classic;
    const int speed = m_court.scaled(isClassic ? Court::serveSpeed * 4 / 3 : Court::serveSpeed);
    const int slope = isClassic ? m_random.between(35, 85) : m_random.between(15, 50);
    const int length = along(shotAxisOf(seat), m_court.size());
    const int width = along(laneAxisOf(seat), m_court.size());
    const int place = m_random.between(width * 3 / 10, width * 7 / 10);
    int aside = m_random.chance(50) ? 1 : -1;
    // In the square court, a serve towards the nearer neighbour would reach that neighbour first.
    if (countsLives())
        aside = 2 * place < width ? 1 : -1;
    const Cell start = m_court.pointAt(seat, length * 7 / 10, place);
    const Cell velocity = pointOn(shotAxisOf(seat), wayTo(seat) * speed, aside * speed * slope / 100);
    return {start.x, start.y, velocity.x, velocity.y};
}

} // namespace recre::pong
