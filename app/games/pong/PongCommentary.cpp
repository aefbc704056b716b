#include "app/games/pong/PongCommentary.h"

namespace recre::pong {
namespace {

void paintBadge(QPainter& painter, const QRectF& rect, int seat)
{
    const qreal unit = rect.width();
    fillRounded(painter, rect, unit * 0.25, theme().court.fill);
    fillRounded(
        painter,
        QRectF(rect.left() + unit * (seat == leftSeat ? 0.2 : 0.62), rect.top() + unit * 0.2, unit * 0.18, unit * 0.6),
        unit, theme().paddles[seat]);
}

} // namespace

PongCommentary::PongCommentary(Model& model, Scene& scene, Services& services)
    : Commentary(model, services), m_model(model), m_scene(scene)
{
    connect(&model, &Model::ballMissed, this, &Commentary::statusChanged);
    if (model.match().isPractice())
        connect(&model, &Model::ballReturned, this, &Commentary::statusChanged);
}

Briefing PongCommentary::briefing() const
{
    QString goal = m_model.match().isPractice()
                       ? tr("Renvoyez la balle le plus longtemps possible.")
                       : tr("Renvoyez la balle. Le premier à %1 points gagne.").arg(m_model.options().pointsToWin);
    if (m_model.options().rebound == Rebound::Arcade)
        goal += ' ' + tr("Visez avec le bord de la raquette.");
    return {.goal = goal,
            .keys = personsKeys(true),
            .keysNote =
                m_model.setup().personCount() == 1 ? tr("Ou la souris.\nEspace : pause") : tr("Espace : pause")};
}

Status PongCommentary::status() const
{
    const Match& match = m_model.match();
    if (match.isPractice())
        return {.counters = {{tr("Renvois"), QString::number(match.scores()[leftSeat])}, clock()},
                .spoken = m_scene.prompt()};
    Status status{.news = match.isMatchPoint() ? tr("Balle de match") : QString(),
                  .spoken = tr("%1 à %2.").arg(match.scores()[leftSeat]).arg(match.scores()[rightSeat]) + ' ' +
                            m_scene.prompt()};
    for (const int seat : {leftSeat, rightSeat})
        status.seats.push_back({QString::number(match.scores()[seat]),
                                [seat](QPainter& painter, const QRectF& rect) { paintBadge(painter, rect, seat); },
                                match.winner() == seat});
    return status;
}

Ending PongCommentary::ending() const
{
    const Match& match = m_model.match();
    if (match.isPractice())
        return {tr("Partie terminée"),
                match.longestRally() == 0 ? tr("Placez la raquette sur le chemin de la balle.") : QString()};

    return {verdict(), tr("Score final : %1 à %2.").arg(match.scores()[leftSeat]).arg(match.scores()[rightSeat]) +
                           '\n' + tr("Plus long échange : %n renvois.", nullptr, match.longestRally())};
}

} // namespace recre::pong
