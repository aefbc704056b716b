#include "app/kit/services/SitterLabel.h"

#include <numeric>

namespace recre {
namespace {

/// In an order that changing seats leaves alone.
void tellColoursApart(std::vector<SitterLabel>& labels, const Roster& roster)
{
    std::vector<int> seats(labels.size());
    std::iota(seats.begin(), seats.end(), 0);
    std::ranges::sort(seats, {}, [&roster](int seat) {
        return std::tuple(roster[seat].isGuest(), !roster[seat].profile, roster[seat].profile, roster[seat].number);
    });
    std::vector<Hue> free(playerHues.begin(), playerHues.end());
    free.push_back(Hue::Gold);
    std::vector<int> latecomers;
    for (const int seat : seats) {
        if (std::erase(free, labels[seat].face.hue) == 0)
            latecomers.push_back(seat);
    }
    // A tournament may have more entrants than there are colours.
    free.insert(free.end(), playerHues.begin(), playerHues.end());
    for (auto next = free.begin(); const int seat : latecomers)
        labels[seat].face.hue = *next++;
}

} // namespace

SitterLabel SitterLabel::of(const Profile& profile)
{
    static_assert(playerHues.size() == Profile::colourCount);
    return {.name = profile.name, .face = {"cards/" + profile.avatar, playerHues[profile.colour()]}};
}

SitterLabel SitterLabel::of(Player player)
{
    // Not a player's hue: at a table, a guest takes the first that is free.
    if (!player.bot)
        return {.name = tr("Invité"), .face = {"faces/guest", Hue::Indigo}};
    constexpr std::array hues{Hue::Green, Hue::Blue, Hue::Violet, Hue::Gold};
    constexpr std::array names{QT_TR_NOOP("Bip"), QT_TR_NOOP("Boulon"), QT_TR_NOOP("Déclic"), QT_TR_NOOP("Turbo")};
    const auto level = static_cast<std::size_t>(*player.bot);
    return {tr(names[level]), botLevelName(*player.bot), {"faces/" + playerId(player), hues[level]}};
}

std::vector<SitterLabel> SitterLabel::allOf(const Roster& roster, Profiles& profiles)
{
    std::vector<SitterLabel> labels;
    for (const Sitter& sitter : roster) {
        const auto profile = sitter.profile ? profiles.find(*sitter.profile) : std::nullopt;
        labels.push_back(profile ? of(*profile) : of(sitter.player));
        if (sitter.isGuest() && sitter.number > 1 && sitter.number <= maxSeats)
            labels.back().face.art += QString::number(sitter.number);
        const auto isAlike = [&sitter](const Sitter& other) { return !other.profile && other.player == sitter.player; };
        if (sitter.number > 0 && std::ranges::count_if(roster, isAlike) > 1)
            labels.back().name += ' ' + QString::number(sitter.number);
    }
    tellColoursApart(labels, roster);
    return labels;
}

std::vector<SitterLabel> SitterLabel::atNextBout(const Tournament& tournament, Profiles& profiles)
{
    const std::vector<SitterLabel> all = allOf(tournament.roster(), profiles);
    const Tournament::Fixture bout = tournament.next();
    std::vector<SitterLabel> labels(bout.entrants.size());
    std::ranges::transform(bout.entrants, labels.begin(), [&all](int entrant) { return all[entrant]; });
    tellColoursApart(labels, bout.roster);
    return labels;
}

} // namespace recre
