#include "core/play/Game.h"

#include "core/play/GameModel.h"
#include "core/play/Refusal.h"

namespace recre {

Setup Game::next(const Setup& previous, std::uint64_t seed) const
{
    Setup setup = previous;
    setup.rules = m_traits.rules;
    setup.seed = seed;
    setup.challengeDay = {};
    return setup;
}

void Game::checkSeatsAndRules(const Setup& setup) const
{
    if (setup.rules > m_traits.rules)
        throw Refusal(tr("cette partie suit les règles d’une version plus récente de Récré"));
    if (setup.seatCount() < m_traits.minSeats || setup.seatCount() > m_traits.maxSeats)
        throw Refusal(tr("%1 ne se joue pas à %n joueurs", nullptr, setup.seatCount()).arg(title()));
}

std::unique_ptr<GameModel> Game::start(const Setup& setup) const
{
    checkSeatsAndRules(setup);
    return createModel(setup);
}

std::unique_ptr<GameModel> Game::load(const Record& record) const
{
    auto model = start(record.setup);
    model->restore(record);
    return model;
}

QString Game::scoreText(const Setup& /*setup*/, int score) const
{
    return tr("%n coups", nullptr, score);
}

QString Game::writeMove(Move move, int /*seats*/) const
{
    return QString::number(move.cell().x) + ',' + QString::number(move.cell().y);
}

std::optional<Move> Game::readMove(QStringView text, int /*seats*/) const
{
    const qsizetype comma = text.indexOf(',');
    if (comma < 0)
        return std::nullopt;
    bool hasX = false;
    bool hasY = false;
    const Cell cell{text.left(comma).toUShort(&hasX), text.mid(comma + 1).toUShort(&hasY)};
    return hasX && hasY ? std::optional(Move(cell)) : std::nullopt;
}

Setup Game::makeSetup(const QJsonObject& options, std::vector<Player> players) const
{
    return {.game = id(), .rules = m_traits.rules, .players = std::move(players), .options = options};
}

QString Game::sizeKey(GridSize size)
{
    return QString("%1x%2").arg(size.width).arg(size.height);
}

QString sizeName(GridSize size)
{
    return QString("%1\u00A0×\u00A0%2").arg(size.width).arg(size.height);
}

QString Game::playersKey(const Setup& setup)
{
    if (setup.players == std::vector{Player{}})
        return {};
    QStringList ids;
    for (const Player player : setup.players)
        ids << playerId(player);
    ids.sort();
    return ids.join('+');
}

QString Game::playersName(const Setup& setup)
{
    QStringList levels;
    for (const Player player : setup.players) {
        if (player.bot)
            levels << botLevelName(*player.bot);
    }
    if (setup.personCount() == 0)
        return tr("ordinateur (%1)").arg(levels.join(", "));
    const QString people = setup.personCount() > 1 ? tr("%n joueurs", nullptr, setup.personCount()) : QString();
    return joinName(
        {people, levels.isEmpty()
                     ? QString()
                     : (levels.size() > 1 ? tr("adversaires %1") : tr("adversaire %1")).arg(levels.join(", "))});
}

QString Game::joinKey(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join('/');
}

QString Game::joinName(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(", ");
}

} // namespace recre
