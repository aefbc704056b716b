#include "app/games/snake/SnakeTexts.h"

#include "app/games/snake/Legend.h"

namespace recre::snake {
namespace {

Drawing badgeOf(SnakeStyle look)
{
    // A card has the colours of the theme, even beside a night landscape.
    look.landscape = Landscape::Garden;
    return [look](QPainter& painter, const QRectF& rect) {
        paintInRounded(painter, shrunk(rect, rect.width() * 0.12), rect.width() / 2,
                       [=](QPainter& inner, const QRectF& area) {
                           paintPiece(inner, shrunk(area, -area.width() * 0.2), {.look = look, .isOdd = true});
                       });
    };
}

} // namespace

SnakeTexts::SnakeTexts(Model& model, Scene& scene, Services& services)
    : GameTexts(model, services), m_model(model), m_scene(scene)
{
    connect(&model, &Model::stepped, this, &SnakeTexts::onStepped);
    connect(&model, &Model::roundStarted, this, &GameTexts::statusChanged);
}

GameInfo SnakeTexts::gameInfo() const
{
    return {goal() + ' ' + tr("Espace : pause."), Legend::of(m_model.options().level), Steering::FourWays};
}

Status SnakeTexts::status() const
{
    const World& world = m_model.world();
    const Match& match = m_model.match();
    if (match.isSolo()) {
        const int points = world.snakes().front().score;
        const QString score = QString::number(points);
        const Counter steps{QString::number(world.steps()), tr("pas", nullptr, world.steps())};
        return {.seats = {{.counters = {{world.goal() ? score + '/' + QString::number(*world.goal()) : score,
                                         tr("points", nullptr, world.goal().value_or(points))},
                                        countsSteps() ? steps : clock()}}},
                .news = effects(),
                .spoken = {points > 0 ? tr("Score : %1.").arg(score) : QString(), blockedText()},
                .prompt = m_scene.prompt()};
    }
    Status status{.news = world.isOver() ? roundResult()
                                         : (tr("Manche %1.").arg(match.round()) + ' ' + effects()).trimmed(),
                  .prompt = m_scene.prompt()};
    status.spoken = {world.isOver() ? roundResult() : tr("Manche %1.").arg(match.round())};
    if (status.prompt.isEmpty() && world.isOver())
        status.prompt = std::exchange(status.news, {});
    for (int seat = 0; const Snake& snake : world.snakes()) {
        const int won = match.roundsWon()[seat];
        const Cell start = match.starts()[seat].body.front();
        if (snake.score > 0)
            status.spoken << tr("%1 : %n points.", nullptr, snake.score).arg(nameOf(seat));
        status.seats.push_back(
            {.counters = {{QString::number(won), tr("manches", nullptr, won)},
                          {QString::number(snake.score), tr("points", nullptr, snake.score)}},
             .badge = badgeOf(m_scene.lookOf(seat)),
             .start = QPointF((start.x + 0.5) / world.size().width, (start.y + 0.5) / world.size().height)});
        ++seat;
    }
    return status;
}

Ending SnakeTexts::ending() const
{
    if (m_model.match().isSolo())
        return soloEnding();
    return {summary(), tr("Le match s’est joué en %n manches.", nullptr, m_model.match().round())};
}

void SnakeTexts::onStepped(const StepReport& report)
{
    const bool hasEffects = !effects().isEmpty();
    const bool isEventful =
        std::ranges::any_of(report.seats, [](const StepReport::Seat& seat) { return seat.ate || seat.bumped; });
    if (std::exchange(m_hadEffects, hasEffects) || hasEffects || isEventful || countsSteps() ||
        m_model.world().isOver())
        emit statusChanged();
}

bool SnakeTexts::countsSteps() const
{
    const auto scale = m_model.starScale();
    return scale && !scale->isCapped;
}

QString SnakeTexts::goal() const
{
    const auto points = m_model.world().goal();
    if (!m_model.match().isSolo()) {
        return (m_model.options().gentle
                    ? tr("Soyez le premier à %n points.", nullptr, points.value_or(0))
                    : tr("Soyez le dernier en piste, ou le premier à %n points.", nullptr, points.value_or(0))) +
               ' ' + tr("Le match se gagne en %n manches.", nullptr, m_model.options().rounds);
    }
    if (m_model.setup().personCount() == 0)
        return tr("L’ordinateur joue tout seul : observez son chemin.");
    const QString aim = points ? tr("Marquez %n points.", nullptr, *points) : tr("Mangez pour grandir.");
    return aim + ' ' +
           (m_model.options().gentle ? tr("Devant un obstacle, le serpent vous attend.")
                                     : tr("Évitez les murs et votre propre queue."));
}

QString SnakeTexts::effects() const
{
    const World& world = m_model.world();
    QStringList effects;
    if (const int steps = std::ranges::max(world.snakes() | std::views::transform(&Snake::digSteps)); steps > 0)
        effects << tr("Creuse encore %n pas.", nullptr, steps);
    if (world.slowStepsLeft() > 0)
        effects << tr("Ralenti encore %n pas.", nullptr, world.slowStepsLeft());
    return world.isOver() ? QString() : (effects << blockedText()).join(' ').trimmed();
}

QString SnakeTexts::blockedText() const
{
    return m_model.match().isSolo() && m_model.world().snakes().front().stalled
               ? tr("Oups ! Choisissez un autre chemin.")
               : QString();
}

QString SnakeTexts::roundResult() const
{
    const auto winner = m_model.world().winner();
    if (!winner)
        return tr("Manche nulle.");
    const bool isYou = m_model.setup().personCount() == 1 && m_model.player(*winner).isPerson();
    return isYou ? tr("Vous gagnez la manche !") : tr("%1 gagne la manche.").arg(nameOf(*winner));
}

Ending SnakeTexts::soloEnding() const
{
    if (const auto crash = m_model.world().snakes().front().crash) {
        constexpr std::array reasons{
            QT_TR_NOOP("Le serpent a heurté un mur."), QT_TR_NOOP("Le serpent a heurté le bord."),
            QT_TR_NOOP("Le serpent s’est mordu la queue."), QT_TR_NOOP("Le serpent en a heurté un autre.")};
        return {tr("Aïe !"), tr(reasons[static_cast<std::size_t>(*crash)])};
    }
    return {tr("Gagné !"), m_model.world().isFull() ? tr("Le serpent remplit tout le terrain !") : QString()};
}

} // namespace recre::snake
