#include "app/games/pong/PongTexts.h"

#include "app/games/pong/BonusPainter.h"
#include "core/play/Capital.h"

namespace recre::pong {

PongTexts::PongTexts(Model& model, Scene& scene, Services& services)
    : GameTexts(model, services), m_model(model), m_scene(scene)
{
    connect(&model, &Model::happened, this, &PongTexts::onEvent);
    if (model.options().bonuses)
        connect(&model, &GameModel::moved, this, &PongTexts::followBonuses);
}

GameInfo PongTexts::gameInfo() const
{
    GameInfo info{.goal = goal() + ' ' + tr("Espace : pause."), .steering = Steering::AlongOwnWall};
    for (const Bonus bonus : allBonuses) {
        if (m_model.options().bonuses)
            info.legend.push_back({[bonus](QPainter& painter, const QRectF& rect) { paintBonus(painter, rect, bonus); },
                                   withCapital(effectOf(bonus))});
    }
    return info;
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
    Status status{.news = news(), .prompt = m_scene.prompt()};
    if (!match.countsLives() && std::ranges::max(scores) > 0)
        status.spoken << tr("%1 à %2.").arg(scores[leftSeat]).arg(scores[rightSeat]);
    for (int seat = 0; seat < std::ssize(scores); ++seat) {
        status.seats.push_back(lineOf(seat));
        if (match.countsLives() && scores[seat] < m_model.options().lives && !m_model.isFastForwarded())
            status.spoken << tr("%1 : %n vies.", nullptr, scores[seat]).arg(nameOf(seat));
    }
    status.spoken << status.news;
    return status;
}

Ending PongTexts::ending() const
{
    const Match& match = m_model.match();
    if (match.isPractice())
        return {tr("Partie terminée"),
                match.longestRally() == 0 ? tr("Placez la raquette sur le chemin de la balle.") : QString()};

    if (m_model.options().shipped == Options::arenaCount && m_model.player(m_model.winner().value()).isPerson())
        return {summary(), tr("C’était la dernière arène. Bravo !")};
    return {summary(), tr("Plus long échange : %n renvois.", nullptr, match.longestRally())};
}

QString PongTexts::effectOf(Bonus bonus)
{
    // Indexed by Bonus.
    constexpr std::array effects{QT_TR_NOOP("une grande raquette"),
                                 QT_TR_NOOP("les autres raquettes rétrécissent"),
                                 QT_TR_NOOP("des tirs courbes"),
                                 QT_TR_NOOP("les balles arrivent au ralenti"),
                                 QT_TR_NOOP("deux balles au prochain tir"),
                                 QT_TR_NOOP("un tir éclair"),
                                 QT_TR_NOOP("un mur qui arrête un but")};
    return tr(effects[static_cast<std::size_t>(bonus)]);
}

void PongTexts::onEvent(const BallEvent& event)
{
    const bool showsRally = m_model.match().isPractice() || m_model.match().court().arePaddlesShortening();
    if (event.kind == BallEvent::Kind::Miss ||
        (event.kind == BallEvent::Kind::Return && showsRally && !m_model.isFastForwarded()))
        emit statusChanged();
}

void PongTexts::followBonuses()
{
    SecondsLeft now{};
    for (int seat = 0; seat < m_model.setup().seatCount(); ++seat) {
        for (const Bonus bonus : allBonuses)
            now[seat][static_cast<std::size_t>(bonus)] = secondsLeft(seat, bonus);
    }
    if (std::exchange(m_secondsLeft, now) != now)
        emit statusChanged();
}

int PongTexts::secondsLeft(int seat, Bonus bonus) const
{
    const int ticks = m_model.isFastForwarded() ? 0 : m_model.match().court().bonuses().ticksLeft(seat, bonus);
    return (ticks + ticksPerSecond - 1) / ticksPerSecond;
}

QString PongTexts::goal() const
{
    const Options& options = m_model.options();
    if (options.shipped > 0)
        return arenaTip(options.shipped) + ' ' + tr("Match en %1 points.").arg(options.pointsToWin);
    const QString aim = m_model.match().isPractice() ? tr("Renvoyez la balle le plus longtemps possible.")
                        : m_model.match().countsLives()
                            ? tr("Gardez votre mur. Le dernier en vie gagne.")
                            : tr("Renvoyez la balle. Le premier à %1 points gagne.").arg(options.pointsToWin);
    if (options.bonuses)
        return aim + ' ' + tr("Visez les bonus.");
    return options.rebound == Rebound::Arcade ? aim + ' ' + tr("Visez avec le bord de la raquette.") : aim;
}

QString PongTexts::news() const
{
    const Court& court = m_model.match().court();
    if (m_model.isOver())
        return {};
    if (m_model.isLeftToComputers())
        return tr("Les ordinateurs finissent la partie…");
    if (court.arePaddlesShortening())
        return tr("Quel échange ! Les raquettes rétrécissent.");
    // A bonus is named for three seconds.
    int newest = Bonuses::durationTicks - 3 * ticksPerSecond;
    QString text = m_model.match().isMatchPoint() ? tr("Balle de match") : QString();
    for (int seat = 0; seat < court.seats(); ++seat) {
        for (const Bonus bonus : allBonuses) {
            if (court.bonuses().ticksLeft(seat, bonus) > newest) {
                newest = court.bonuses().ticksLeft(seat, bonus);
                text = tr("%1 : %2 !").arg(nameOf(seat), effectOf(bonus));
            }
        }
    }
    return text;
}

SeatLine PongTexts::lineOf(int seat) const
{
    const Match& match = m_model.match();
    const int score = match.scores()[seat];
    SeatLine line{.counters = {{QString::number(score),
                                match.countsLives() ? tr("vies", nullptr, score) : tr("points", nullptr, score)}}};
    if (match.countsLives()) {
        // Each card is at one end of its seat's wall.
        constexpr std::array<QPointF, maxSeats> corners{{{0, 1}, {1, 0}, {0, 0}, {1, 1}}};
        line.start = corners[seat];
    }
    if (!m_model.options().bonuses)
        return line;
    std::array oldestFirst = allBonuses;
    std::ranges::stable_sort(oldestFirst, {},
                             [&](Bonus bonus) { return match.court().bonuses().ticksLeft(seat, bonus); });
    std::vector<Drawing> pictures;
    for (const Bonus bonus : oldestFirst) {
        if (const int seconds = secondsLeft(seat, bonus); seconds > 0) {
            pictures.emplace_back([bonus, seconds](QPainter& painter, const QRectF& rect) {
                paintTimedBonus(painter, rect, bonus, seconds);
            });
            line.secondsLeft.push_back(seconds);
        }
    }
    line.winnings = std::move(pictures);
    return line;
}

} // namespace recre::pong
