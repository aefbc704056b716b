#pragma once

#include <QString>

#include <array>
#include <cstdint>
#include <optional>

namespace recre {

enum class BotLevel : std::uint8_t { Easy, Normal, Hard, Expert };

inline constexpr std::array allBotLevels{BotLevel::Easy, BotLevel::Normal, BotLevel::Hard, BotLevel::Expert};
inline constexpr int maxSeats = 4;

/// Who a game is set up for.
enum class Audience : std::uint8_t { Readers, SmallChild };

/// Who sits in a seat: a person, or the computer at some level.
struct SeatType {
    std::optional<BotLevel> bot;

    friend bool operator==(const SeatType&, const SeatType&) = default;

    bool isPerson() const { return !bot; }
};

/// The identifier used in files and on the command line: "person", "easy", "normal", "hard" or "expert".
QString playerId(SeatType player);
std::optional<SeatType> playerFromId(const QString& id);

/// The level's translated name.
QString botLevelName(BotLevel level);

} // namespace recre
