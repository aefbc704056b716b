#include "app/pages/tournament/TournamentPodium.h"

#include "app/kit/theme/Appearance.h"
#include "app/kit/theme/Awards.h"
#include "app/pages/tournament/Scoreboard.h"

#include <QLocale>
#include <QPaintEvent>

#include <set>

namespace recre {
namespace {

constexpr std::chrono::milliseconds stageTime{750};
/// The places from this one on have no medal.
constexpr int firstPlainPlace = 4;

} // namespace

void TournamentPodium::present(const Tournament& tournament, Profiles& profiles)
{
    m_labels = ParticipantLabel::allOf(tournament.participants(), profiles);
    m_placings = tournament.placings();
    setAccessibleName(Scoreboard::sentenceOf(m_placings, m_labels));
    update();
}

void TournamentPodium::reveal()
{
    m_stage = -1;
    m_reveal.start(stageTime * (stageOf(1) + 1), stageTime / 2);
    update();
}

QString TournamentPodium::verdict() const
{
    QStringList winners;
    for (const Placing& placing : m_placings) {
        if (placing.place == 1)
            winners << m_labels[placing.entrant].name;
    }
    if (winners.size() == std::ssize(m_placings))
        return tr("Tout le monde à égalité !");
    return (winners.size() == 1 ? tr("%1 gagne le tournoi !") : tr("%1 gagnent le tournoi !"))
        .arg(QLocale().createSeparatedList(winners));
}

QString TournamentPodium::tieBreak() const
{
    const auto tie = std::ranges::adjacent_find(m_placings, {}, &Placing::points);
    if (tie == m_placings.end())
        return {};
    QStringList sharing;
    for (const Placing& placing : m_placings) {
        if (placing.place == tie->place)
            sharing << m_labels[placing.entrant].name;
    }
    if (sharing.size() > 1)
        return tr("%1 ont autant de points et de victoires : la place est partagée.")
            .arg(QLocale().createSeparatedList(sharing));

    QStringList behind;
    for (auto other = tie + 1; other != m_placings.end() && other->points == tie->points; ++other)
        behind << m_labels[other->entrant].name;
    return tr("À égalité de points, %1 passe devant %2 avec plus de victoires.")
        .arg(sharing.front(), QLocale().createSeparatedList(behind));
}

int TournamentPodium::stageOf(int place) const
{
    std::set<int> lower;
    for (const Placing& placing : m_placings) {
        if (std::min(placing.place, firstPlainPlace) > place)
            lower.insert(std::min(placing.place, firstPlainPlace));
    }
    return static_cast<int>(lower.size());
}

qreal TournamentPodium::arrivalOf(int place) const
{
    return std::clamp(m_reveal.value() * (stageOf(1) + 1) - stageOf(place), 0.0, 1.0);
}

QRectF TournamentPodium::columnOf(int rank) const
{
    const auto count = static_cast<qreal>(m_placings.size());
    const qreal pitch = std::min(width() / count, height() * 0.5);
    // The winner stands between the second and the third.
    const int column = rank < 2 ? 1 - rank : rank;
    return {(width() - count * pitch) / 2 + column * pitch, 0, pitch, qreal(height())};
}

void TournamentPodium::onRevealChanged()
{
    int stage = -1;
    for (int rank = 0; const Placing& placing : m_placings) {
        if (arrivalOf(placing.place) > 0)
            stage = std::max(stage, stageOf(placing.place));
        if (arrivalOf(placing.place) > 0 && stageOf(placing.place) >= m_stage)
            update(columnOf(rank).toAlignedRect());
        ++rank;
    }
    if (std::exchange(m_stage, stage) == stage)
        return;
    if (stage < stageOf(1)) {
        emit placeRevealed(stage);
        return;
    }
    m_confetti = throwConfetti(rect(), Celebration::Record);
    m_flight.start(ConfettiPiece::flightTime, stageTime / 2);
    emit winnerRevealed();
}

void TournamentPodium::onFlightChanged()
{
    QRegion region;
    for (const ConfettiPiece& piece : m_confetti)
        region += shrunk(piece.transformAt(m_flight.value()).mapRect(piece.shape), -2).toAlignedRect();
    update(std::exchange(m_confettiRegion, region) + region);
}

void TournamentPodium::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    paintBunting(painter);
    for (int rank = 0; const Placing& placing : m_placings) {
        if (const QRectF column = columnOf(rank++); event->region().intersects(column.toAlignedRect()))
            paintStep(painter, column, placing);
    }
    if (!m_flight.isRunning() || m_flight.value() == 0)
        return;
    for (const ConfettiPiece& piece : m_confetti) {
        painter.setTransform(piece.transformAt(m_flight.value()));
        painter.fillRect(piece.shape, piece.colour);
    }
}

void TournamentPodium::paintBunting(QPainter& painter) const
{
    const qreal side = std::min(height() * 0.07, width() / 20.0);
    paintCached(
        painter, QRect(0, 0, width(), qCeil(side * 2.1)), "bunting", [side](QPainter& sprite, const QRectF& area) {
            constexpr int flagsPerLoop = 7;
            const PainterScope scope(sprite);
            const int flags = flagsPerLoop * std::max(1, qRound(area.width() / (side * 1.2 * flagsPerLoop)));
            const auto onString = [&](qreal flag) {
                return QPointF(area.width() * flag / flags, 1 + side * 0.8 * swell(std::fmod(flag / flagsPerLoop, 1)));
            };
            for (int flag = 0; flag < flags; ++flag) {
                sprite.setPen(Qt::NoPen);
                sprite.setBrush(flag % 3 == 1 ? theme().star : theme().accent(playerHues[flag % playerHues.size()]));
                sprite.drawPolygon(QPolygonF(
                    {onString(flag + 0.1), onString(flag + 0.9), onString(flag + 0.5) + QPointF(0, side * 1.15)}));
                sprite.setPen(roundPen(theme().quiet, 1.5));
                sprite.drawLine(onString(flag), onString(flag + 1));
            }
        });
}

void TournamentPodium::paintStep(QPainter& painter, const QRectF& column, const Placing& placing) const
{
    const ParticipantLabel& label = m_labels[placing.entrant];
    const qreal side = std::min(column.width() * 0.76, column.height() * 0.33);
    const qreal line =
        std::clamp(std::min(column.width() * 0.2, column.height() * 0.09), qreal(em(1.15)), qreal(em(3)));
    const qreal least = line * 2.4;
    const qreal rise = std::clamp(column.height() * 0.88 - side * 1.3 - least, 0.0, side * 1.5);
    QRectF step = column.adjusted(column.width() * 0.05, 0, -column.width() * 0.05, 0);
    step.setTop(column.bottom() - least - rise * std::max(0, firstPlainPlace - placing.place) / 3);
    const QColor metal = metalOf(placing.place);
    fillRounded(painter, step, line * 0.2, metal);
    fillRounded(painter, {column.left() + column.width() * 0.01, step.top(), column.width() * 0.98, line * 0.32},
                line * 0.16, metal.darker(115));
    const QRectF words(step.left() + line * 0.15, step.bottom() - line * 2.05, step.width() - line * 0.3, line);
    const qreal medal = std::min(words.top() - step.top() - line * 0.5, side * 0.7);
    const bool hasMedal = medal > line * 0.8;
    if (hasMedal)
        paintMedal(painter, centredSquare({step.center().x(), (step.top() + line * 0.32 + words.top()) / 2}, medal),
                   placing.place);

    const QRectF face = centredSquare({step.center().x(), step.top() - side * 0.5}, side).toRect();
    const qreal arrival = arrivalOf(placing.place);
    if (arrival == 0) {
        paintHeadline(painter, shrunk(face, side * 0.15), QStringLiteral("?"), theme().quiet);
        return;
    }
    paintShortened(painter, words, hasMedal ? label.name : QString::number(placing.place) + " · " + label.name,
                   inkOnMetal());
    paintHeadline(painter, shrunk(words.translated(0, line * 0.92), line * 0.14),
                  tr("%n points", nullptr, placing.points), inkOnMetal());

    // The face bounces onto its step, and then the crown drops.
    const qreal landing = QEasingCurve(QEasingCurve::OutBounce).valueForProgress(std::min(1.0, arrival / 0.7));
    const Expression expression = placing.place == 1                ? Expression::Proud
                                  : placing.place < firstPlainPlace ? Expression::Delighted
                                                                    : Expression::Waiting;
    label.face.with(expression)(painter, face.translated(0, std::round((landing - 1) * std::min(face.top(), side))));
    if (placing.place == 1 && arrival > 0.7)
        paintCrown(painter, face, (arrival - 0.7) / 0.3);
}

} // namespace recre
