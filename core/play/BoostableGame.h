#pragma once

#include "core/play/Boosts.h"
#include "core/play/Game.h"

namespace recre {

/// Base class for games in which each seat can have a boost (a helping handicap), stored as Boosts in the options.
class BoostableGame : public Game {
public:
    using Game::Game;

    Setup withPlayers(Setup setup, const std::vector<SeatType>& players) const override;
    Setup rotated(Setup setup) const override;
    bool hasBoosts() const override { return true; }
    Setup withBoost(Setup setup, int seat, bool isBoosted) const override;
    bool isBoosted(const Setup& setup, int seat) const override { return Boosts::fromJson(setup.options).has(seat); }
    QString handicapName(const Setup& setup, int seat) const override;
    void set(Setup& setup, const QString& key, const QJsonValue& value) const override;

protected:
    /// The name of this game's boost, such as « seconde chance ».
    virtual QString boostName() const = 0;

private:
    Setup withBoosts(Setup setup, Boosts boosts) const;
};

} // namespace recre
