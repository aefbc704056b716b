#include "app/games/pong/PongChooser.h"

#include "core/games/pong/Pong.h"

namespace recre::pong {
namespace {

QRectF paintCourt(QPainter& painter, const QRectF& rect)
{
    QRectF court({}, QSizeF(3, 2).scaled(rect.size(), Qt::KeepAspectRatio));
    court.moveCenter(rect.center());
    fillRounded(painter, court, court.height() * 0.1, theme().court.fill);
    return court;
}

/// Paints a paddle and the directions in which the ball can leave it.
void paintRebound(QPainter& painter, const QRectF& rect, Rebound rebound)
{
    const QRectF court = paintCourt(painter, rect);
    const qreal unit = court.height();
    const auto at = [&court, unit](qreal x, qreal y) { return court.topLeft() + QPointF(x, y) * unit; };
    fillRounded(painter, {at(0.14, 0.3), at(0.22, 0.7)}, unit, theme().star);
    const std::vector<QPointF> ends = rebound == Rebound::Arcade
                                          ? std::vector{at(1.05, 0.14), at(1.3, 0.5), at(1.05, 0.86)}
                                          : std::vector{at(1.25, 0.2)};
    const PainterScope scope(painter);
    painter.setPen(QPen(theme().court.ink, unit * 0.025, Qt::DotLine, Qt::RoundCap));
    if (rebound == Rebound::Classic)
        painter.drawLine(at(1.25, 0.8), at(0.28, 0.5));
    for (const QPointF end : ends) {
        painter.drawLine(at(0.28, 0.5), end);
        fillDisc(painter, end, unit * 0.06, theme().ball);
    }
}

void paintWall(QPainter& painter, const QRectF& rect)
{
    constexpr int bricks = 4;
    const QRectF court = paintCourt(painter, rect);
    const qreal unit = court.height();
    for (int brick = 0; brick < bricks; ++brick)
        fillRounded(painter, {court.topLeft() + QPointF(1.15, 0.09 + 0.21 * brick) * unit, QSizeF(0.24, 0.18) * unit},
                    unit * 0.03, theme().court.ink);
    fillDisc(painter, court.center(), unit * 0.06, theme().ball);
}

} // namespace

PongChooser::PongChooser(const Frontend& frontend, Services& services)
    : Chooser(frontend, services), m_rebounds(addSection(Section::question(tr("Quel rebond ?")), 1, {5.4, 6.4})),
      m_lengths(addSection(Section::question(tr("Quel match ?")), 2, {5.4, 6.4}))
{
}

void PongChooser::fill()
{
    for (const auto& [rebound, name] :
         {std::pair{Rebound::Arcade, tr("Arcade")}, {Rebound::Classic, tr("Classique")}}) {
        offer(m_rebounds,
              {.picture = [way = rebound](QPainter& painter, const QRectF& rect) { paintRebound(painter, rect, way); },
               .title = name},
              [way = rebound](const Setup& setup) {
                  Options options = Options::fromJson(setup.options);
                  options.rebound = way;
                  return game().setupFor(options, setup.players);
              });
    }
    auto lengths = Options::matchLengths;
    std::ranges::sort(lengths);
    for (const int points : lengths) {
        const auto paint = [points](QPainter& painter, const QRectF& rect) {
            const QRectF court = paintCourt(painter, rect);
            paintHeadline(painter, shrunk(court, court.height() * 0.12), QString::number(points), theme().ball);
        };
        offer(m_lengths, {.picture = paint, .title = tr("%n points", nullptr, points)}, [points](const Setup& setup) {
            Options options = Options::fromJson(setup.options);
            options.pointsToWin = points;
            // Against the wall, one plays until the first miss.
            return setup.seatCount() > 1 ? std::optional(game().setupFor(options, setup.players)) : std::nullopt;
        });
    }
    offer(m_lengths, {.picture = paintWall, .title = tr("Le mur, seul")},
          [](const Setup& setup) { return setup.seatCount() == 1 ? std::optional(setup) : std::nullopt; });
}

} // namespace recre::pong
