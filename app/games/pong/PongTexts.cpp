#include "app/games/pong/PongTexts.h"

namespace recre::pong {

PongTexts::PongTexts(Model& model, Scene& scene, Services& services)
    : GameTexts(model, services), m_model(model), m_scene(scene)
{
    connect(&model, &Model::ballMissed, this, &GameTexts::statusChanged);
    if (model.match().isPractice())
        connect(&model, &Model::ballReturned, this, &GameTexts::statusChanged);
}

GameInfo PongTexts::gameInfo() const
{
    QString goal = m_model.match().isPractice()
                       ? tr("Renvoyez la balle le plus longtemps possible.")
                       : tr("Renvoyez la balle. Le premier à %1 points gagne.").arg(m_model.options().pointsToWin);
    if (m_model.options().rebound == Rebound::Arcade)
        goal += ' ' + tr("Visez avec le bord de la raquette.");
    return {.goal = goal + ' ' + tr("Espace : pause."), .steering = Steering::UpAndDown};
}

Status PongTexts::status() const
{
    const Match& match = m_model.match();
    const std::vector<int> scores = m_model.scores();
    if (match.isPractice()) {
        const Counter returns{QString::number(scores[leftSeat]), tr("renvois", nullptr, scores[leftSeat])};
        return {.seats = {{.counters = {returns, clock()}}},
                .spoken = {scores[leftSeat] > 0 ? returns.value + ' ' + returns.unit : QString()},
                .prompt = m_scene.prompt()};
    }
    Status status{.news = match.isMatchPoint() ? tr("Balle de match") : QString(), .prompt = m_scene.prompt()};
    if (std::ranges::max(scores) > 0)
        status.spoken = {tr("%1 à %2.").arg(scores[leftSeat]).arg(scores[rightSeat]), status.news};
    for (const int points : scores)
        status.seats.push_back({.counters = {{QString::number(points), tr("points", nullptr, points)}}});
    return status;
}

Ending PongTexts::ending() const
{
    const Match& match = m_model.match();
    if (match.isPractice())
        return {tr("Partie terminée"),
                match.longestRally() == 0 ? tr("Placez la raquette sur le chemin de la balle.") : QString()};

    return {summary(), tr("Plus long échange : %n renvois.", nullptr, match.longestRally())};
}

} // namespace recre::pong
