#pragma once

#include "core/play/Boosts.h"
#include "core/play/Game.h"

namespace recre {

/// A game whose handicap is on or off for each seat, and whose options hold Boosts to say so.
class BoostableGame : public Game {
public:
    using Game::Game;

    Setup withPlayers(Setup setup, const std::vector<SeatType>& players) const override;
    Setup rotated(Setup setup) const override;
    Setup withBoost(Setup setup, int seat, bool isBoosted) const override;
    bool isBoosted(const Setup& setup, int seat) const override { return Boosts::fromJson(setup.options).has(seat); }
    QString handicapName(const Setup& setup, int seat) const override;
    void set(Setup& setup, const QString& key, const QJsonValue& value) const override;

protected:
    /// « seconde chance ».
    virtual QString boostName() const = 0;

private:
    Setup withBoosts(Setup setup, Boosts boosts) const;
};

} // namespace recre
