#include "app/pages/tournament/Scoreboard.h"

#include "app/kit/theme/Appearance.h"
#include "app/kit/theme/Awards.h"

#include <cmath>

namespace recre {

using namespace std::chrono_literals;

void Scoreboard::present(const Tournament& tournament, Profiles& profiles)
{
    m_labels = ParticipantLabel::allOf(tournament.participants(), profiles);
    if (m_tournament != tournament) {
        const bool goesOn = m_tournament && m_tournament->id() == tournament.id();
        m_before = goesOn ? m_now : tournament.placings();
        m_now = tournament.placings();
        m_tournament = tournament;
        if (m_before != m_now)
            m_change.start(700ms, 250ms);
    }
    setAccessibleName(sentenceOf(m_now, m_labels));
    update();
}

QString Scoreboard::puzzleMoves() const
{
    const std::vector<Round>& rounds = m_tournament.value().rounds();
    const auto last = std::find_if(rounds.rbegin(), rounds.rend(), [](const Round& round) {
        return std::ranges::any_of(round.tournamentGames, &TournamentGame::isSettled);
    });
    if (last == rounds.rend() || !last->isPuzzle())
        return {};
    QStringList moves;
    for (const TournamentGame& tournamentGame : last->tournamentGames) {
        if (!tournamentGame.isSettled() || !tournamentGame.scores.front())
            continue;
        const int entrant = tournamentGame.entrants.front();
        const int count = *tournamentGame.scores.front();
        moves << tr("%1 en %n coups", nullptr, count).arg(m_labels[entrant].name);
        if (m_tournament->entrants()[entrant].isBoosted)
            moves.back() +=
                ' ' + tr("(comptés %1 : le coup de pouce les divise par deux)").arg(locale().toString(count / 2.0));
    }
    return moves.isEmpty() ? QString() : tr("%1 : %2.").arg(last->game->title(), moves.join(", "));
}

QString Scoreboard::sentenceOf(const std::vector<Placing>& placings, const std::vector<ParticipantLabel>& labels)
{
    QStringList lines;
    for (const auto& [entrant, points, wins, place] : placings)
        lines << tr("%1, %2, %n points.", nullptr, points).arg(QString::number(place), labels[entrant].name);
    return lines.join(' ');
}

void Scoreboard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const auto rows = static_cast<qreal>(m_now.size());
    const qreal pitch = std::min({height() / rows, width() / 5.5, qreal(em(7))});
    const qreal top = (height() - pitch * rows) / 2;
    // Painted from the bottom up, so that a rising row passes in front.
    for (auto row = std::ssize(m_now) - 1; row >= 0; --row) {
        const auto before = std::ranges::find(m_before, m_now[row].entrant, &Placing::entrant);
        const qreal rank = std::lerp(qreal(before - m_before.begin()), qreal(row), easeOut(m_change.value()));
        paintRow(painter, QRectF(0, top + rank * pitch, width(), pitch).adjusted(0, pitch * 0.06, 0, -pitch * 0.06),
                 m_now[row], *before);
    }
}

void Scoreboard::paintRow(QPainter& painter, const QRectF& row, const Placing& now, const Placing& before) const
{
    const PainterScope scope(painter);
    const ParticipantLabel& label = m_labels[now.entrant];
    const bool hasLeft = m_tournament.value().entrants()[now.entrant].hasLeft;
    const qreal unit = row.height();
    const QColor colour = hasLeft ? theme().quiet : theme().accent(label.face.hue);
    fillRounded(painter, row, unit / 2, theme().card);
    if (now.points > 0)
        paintMedal(painter, centredSquare({row.left() + unit * 0.28, row.center().y()}, unit * 0.56), now.place);
    label.face(painter, {row.left() + unit * 0.66, row.top(), unit, unit});

    const qreal points = std::lerp(before.points, now.points, easeOut(m_change.value()));
    paintHeadline(painter, {row.right() - unit, row.top() + unit * 0.12, unit, unit * 0.76},
                  QString::number(qRound(points)), colour);
    const QRectF track(QPointF(row.left() + unit * 1.82, row.top() + unit * 0.6),
                       row.bottomRight() - QPointF(1.12, 0.08) * unit);
    fillRounded(painter, track, unit, mix(theme().card, theme().quiet, 0.14));
    // The scale leaves room for the leader's bar to grow.
    const qreal length = track.width() * points / std::max(Round::worth, m_now.front().points + Round::worth / 2);
    if (points > 0)
        fillRounded(painter, {track.topLeft(), QSizeF(std::max(length, track.height()), track.height())}, unit, colour);

    QRectF words(track.left(), row.top(), track.width(), unit * 0.58);
    const QFont font = boardFont(std::min(unit * 0.44, qreal(em(1.7))));
    if (const int gain = now.points - before.points; gain > 0) {
        paintFittedText(painter, words, QString("+%1").arg(gain), font, colour, Qt::AlignRight | Qt::AlignVCenter);
        words.setRight(words.right() - unit * 0.8);
    }
    const QString name = hasLeft ? tr("%1 (ne joue plus)").arg(label.name) : label.name;
    paintFittedText(painter, words, name, font, hasLeft ? theme().quiet : theme().text,
                    Qt::AlignLeft | Qt::AlignVCenter);
}

} // namespace recre
