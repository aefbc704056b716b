#include "core/family/Album.h"

#include <QRegularExpression>

namespace recre {
namespace {

Treasure stickerFor(const Game& game, const Achievement& achievement, const Standings& standings)
{
    const QRegularExpression variants(achievement.variants);
    const auto done = std::ranges::count_if(standings, [&](const auto& entry) {
        const auto& [key, standing] = entry;
        return standing.tally.won > 0 && standing.stars >= achievement.stars &&
               (!achievement.isUnaided || standing.best) && key.contains(variants);
    });
    return {achievement.sticker, achievement.name, std::min(static_cast<int>(done), achievement.count),
            achievement.count, &game};
}

} // namespace

Album::Album(Storage& storage, ProfileId profile, std::span<const Game* const> games)
{
    // Stickers keyed by their rank within their own game.
    std::multimap<int, Treasure> ranked;
    int gamesWon = 0;
    bool hasShared = false;
    for (const Game* game : games) {
        const Standings standings = storage.standings().byVariant(profile, game->id());
        for (int rank = 0; const Achievement& achievement : game->achievements())
            ranked.emplace(rank++, stickerFor(*game, achievement, standings));
        gamesWon += stickerFor(*game, {""}, standings).done;
        hasShared = hasShared || std::ranges::any_of(standings, [](const auto& entry) {
                        return entry.first.contains("person+person");
                    });
    }

    constexpr int week = 7;
    // A constant, so that adding a game takes the sticker from nobody.
    constexpr int gamesToWin = 6;
    const int streak = storage.results().streak(profile, {}).longest;
    const Tally tournaments = storage.tournaments().tally(profile);
    ranked.insert({{0, {"house", tr("Jouez une partie avec quelqu’un."), hasShared ? 1 : 0}},
                   {0, {"sun", tr("Réussissez un défi du jour."), std::min(streak, 1)}},
                   {1, {"umbrella", tr("Jouez un tournoi."), std::min(tournaments.played, 1)}},
                   {2, {"bee", tr("Gagnez à six jeux différents."), std::min(gamesWon, gamesToWin), gamesToWin}},
                   {3, {"flower", tr("Réussissez le défi sept jours de suite."), std::min(streak, week), week}},
                   {3, {"crown", tr("Gagnez un tournoi."), std::min(tournaments.won, 1)}}});
    m_stickers.reserve(ranked.size());
    for (const auto& [rank, sticker] : ranked)
        m_stickers.push_back(sticker);
}

int Album::earnedCount() const
{
    return static_cast<int>(std::ranges::count_if(m_stickers, &Treasure::isEarned));
}

int Album::starsIn(const Game& game) const
{
    const auto isEarnedThere = [&game](const Treasure& sticker) { return sticker.game == &game && sticker.isEarned(); };
    return std::min(3, static_cast<int>(std::ranges::count_if(m_stickers, isEarnedThere)));
}

std::optional<Treasure> Album::next() const
{
    const auto found = std::ranges::find_if_not(m_stickers, &Treasure::isEarned);
    return found == m_stickers.end() ? std::nullopt : std::optional(*found);
}

std::vector<Treasure> Album::earnedSince(const Album& earlier) const
{
    std::vector<Treasure> earned;
    for (auto before = earlier.m_stickers.begin(); const Treasure& sticker : m_stickers) {
        if (!before++->isEarned() && sticker.isEarned())
            earned.push_back(sticker);
    }
    return earned;
}

} // namespace recre
