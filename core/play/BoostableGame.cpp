#include "core/play/BoostableGame.h"

#include <QJsonArray>

namespace recre {

Setup BoostableGame::withPlayers(Setup setup, const std::vector<SeatType>& players) const
{
    // A seat loses its boost when its player type changes, or when no opponent is left.
    Boosts kept;
    for (int seat = 0; players.size() > 1 && seat < std::min(std::ssize(setup.players), std::ssize(players)); ++seat)
        kept = kept.with(seat, isBoosted(setup, seat) && players[seat] == setup.players[seat]);
    return Game::withPlayers(withBoosts(setup, kept), players);
}

Setup BoostableGame::rotated(Setup setup) const
{
    return Game::rotated(withBoosts(setup, Boosts::fromJson(setup.options).rotated(setup.seatCount())));
}

Setup BoostableGame::withBoost(Setup setup, int seat, bool isBoosted) const
{
    isBoosted = isBoosted && offersBoosts(setup);
    return withBoosts(setup, Boosts::fromJson(setup.options).with(seat, isBoosted && setup.seatCount() > 1));
}

QString BoostableGame::handicapName(const Setup& setup, int seat) const
{
    return isBoosted(setup, seat) ? boostName() : QString();
}

void BoostableGame::set(Setup& setup, const QString& key, const QJsonValue& value) const
{
    if (key != Boosts::optionKey)
        return Game::set(setup, key, value);
    QJsonArray seats;
    for (const QString& seat : value.toVariant().toString().split(',')) {
        bool isNumber = false;
        const int number = seat.toInt(&isNumber);
        seats.append(isNumber ? QJsonValue(number) : seat);
    }
    setup = withBoosts(setup, Boosts::fromJson({{key, seats}}));
}

Setup BoostableGame::withBoosts(Setup setup, Boosts boosts) const
{
    // An older setup keeps its rules version unless its boosts change.
    if (boosts != Boosts::fromJson(setup.options)) {
        setup.options = boosts.addedTo(setup.options);
        setup.rules = rulesFor(setup.options);
    }
    return setup;
}

} // namespace recre
