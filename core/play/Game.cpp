#include "core/play/Game.h"

#include "core/play/GameModel.h"
#include "core/play/UserError.h"

namespace recre {

Setup Game::classic() const
{
    return makeSetup(options().json(), std::vector<SeatType>(m_traits.minSeats));
}

Setup Game::forTournament(const std::vector<SeatType>& players, Audience audience) const
{
    return withPlayers(audience == Audience::SmallChild ? gentlest() : classic(), players);
}

std::optional<DifficultyStep> Game::step(const Setup& setup, StepDirection way) const
{
    if (setup.personCount() != 1 || setup.seatCount() == 1)
        return std::nullopt;
    const int seat = setup.firstPerson();
    if (way == StepDirection::Harder && isBoosted(setup, seat))
        return DifficultyStep{withBoost(setup, seat, false), tr("Sans coup de pouce")};

    Setup next = setup;
    for (SeatType& player : next.players) {
        if (player.bot) {
            const int level = static_cast<int>(*player.bot) + static_cast<int>(way);
            player.bot = allBotLevels[std::clamp<int>(level, 0, allBotLevels.size() - 1)];
        }
    }
    if (next != setup)
        return DifficultyStep{next, way == StepDirection::Harder ? tr("Rival plus fort") : tr("Rival moins fort")};
    next = withBoost(setup, seat, way == StepDirection::Easier);
    return next != setup ? std::optional(DifficultyStep{next, tr("Coup de pouce")}) : std::nullopt;
}

Setup Game::dealt(Setup setup, std::uint64_t seed) const
{
    setup.options.remove(m_traits.perDealKey);
    setup.rules = rulesFor(setup.options);
    setup.seed = setup.options.contains(m_traits.fixedDealKey) ? 0 : seed;
    setup.challengeDay = {};
    return setup;
}

QString Game::dealKey(const Setup& setup) const
{
    return joinKey({id(), ordinaryVariant(setup).key, QString::number(setup.seed)});
}

bool Game::hasSingleDeal(const Setup& setup) const
{
    return setup.challengeDay.isValid() || dealt(setup, 0).seed == dealt(setup, 1).seed;
}

Setup Game::withOptions(const Setup& setup, QJsonObject changed) const
{
    changed.remove(m_traits.fixedDealKey);
    changed.remove(m_traits.perDealKey);
    return makeSetup(options().read(changed).json(), setup.players);
}

Setup Game::withPlayers(Setup setup, const std::vector<SeatType>& players) const
{
    setup.players = players;
    return setup;
}

Setup Game::rotated(Setup setup) const
{
    std::ranges::rotate(setup.players, setup.players.begin() + 1);
    return setup;
}

void Game::checkSeatsAndRules(const Setup& setup) const
{
    if (setup.rules > m_traits.rules)
        throw UserError(tr("cette partie suit les règles d’une version plus récente de Récré"));
    if (setup.seatCount() < m_traits.minSeats || setup.seatCount() > m_traits.maxSeats)
        throw UserError(tr("%1 ne se joue pas à %n joueurs", nullptr, setup.seatCount()).arg(title()));
    if (setup.personCount() < setup.seatCount())
        requireBot();
}

void Game::requireBot() const
{
    if (!m_traits.hasBot)
        throw UserError(tr("l’ordinateur ne sait pas jouer à %1").arg(title()));
}

std::unique_ptr<GameModel> Game::start(const Setup& setup) const
{
    checkSeatsAndRules(setup);
    return createModel(setup);
}

std::unique_ptr<GameModel> Game::load(const Record& record, const LoadBudget& loadBudget) const
{
    auto model = start(record.setup);
    model->restore(record, loadBudget);
    return model;
}

Variant Game::variant(const Setup& setup) const
{
    Variant ordinary = ordinaryVariant(setup);
    if (!setup.challengeDay.isValid())
        return ordinary;
    return {challengeKey(ordinary.key), tr("Défi du jour : %1").arg(ordinary.name), ordinary.ranking};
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

Setup Game::makeSetup(const QJsonObject& options, std::vector<SeatType> players) const
{
    return {.game = id(), .rules = rulesFor(options), .players = std::move(players), .options = options};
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
    if (setup.players == std::vector{SeatType{}})
        return {};
    QStringList ids;
    for (const SeatType player : setup.players)
        ids << playerId(player);
    ids.sort();
    return ids.join('+');
}

QString Game::playersName(const Setup& setup)
{
    QStringList levels;
    for (const SeatType player : setup.players) {
        if (player.bot)
            levels << botLevelName(*player.bot);
    }
    if (setup.personCount() == 0)
        return tr("ordinateur (%1)").arg(levels.join(", "));
    if (setup.personCount() > 1) {
        const QString people = tr("%n joueurs", nullptr, setup.personCount());
        return levels.isEmpty() ? people : tr("%1 et l’ordinateur (%2)").arg(people, levels.join(", "));
    }
    if (levels.isEmpty())
        return {};
    return (levels.size() > 1 ? tr("adversaires %1") : tr("adversaire %1")).arg(levels.join(", "));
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
