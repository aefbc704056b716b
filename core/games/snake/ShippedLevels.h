#pragma once

#include "core/games/snake/level/Level.h"

#include <span>

namespace recre::snake {

/// A level that comes with the game.
struct ShippedLevel {
    static constexpr int campaignBase = 100;

    /// Fixed for ever, as records refer to it: levels/NN-name.json is NN, and levels/campaign/NN-name.json is 100 + NN.
    int id = 0;
    /// The level, with its French name. See displayName().
    Level level;

    bool isCampaign() const { return id > campaignBase; }
    /// The level's number among the endless levels or in the campaign, from 1.
    int number() const { return id % campaignBase; }
};

/// All the shipped levels, sorted by id. The files are compiled in, and read on first use.
const std::vector<ShippedLevel>& shippedLevels();
/// Null for an unknown id.
const ShippedLevel* findShippedLevel(int id);
/// Throws a UserError for an unknown id.
const ShippedLevel& shippedLevel(int id);

/// The level's name in the player's language; a campaign level has its number in front.
QString displayName(const ShippedLevel& shipped);
/// The French names that are offered for translation.
std::span<const char* const> translatableLevelNames();

} // namespace recre::snake
