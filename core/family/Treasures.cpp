#include "core/family/Treasures.h"

#include <QRegularExpression>

namespace recre {
namespace {

/// What stars bring, in order. Add to the end only: any other change would take a treasure from somebody.
std::span<const Wearable> starTreasures()
{
    static const std::vector<Wearable> items{Hat::Party,
                                             SnakeSkin::Dots,
                                             CardBack::Night,
                                             Hat::TopHat,
                                             BallTrail::Bubbles,
                                             MarkStyle::Chalk,
                                             PaddleStyle::Candy,
                                             Hat::Cap,
                                             SnakeSkin::Stripes,
                                             CardBack::Waves,
                                             Hat::Pirate,
                                             BallTrail::Stars,
                                             Hat::Flowers,
                                             SnakeSkin::Hearts,
                                             CardBack::Jungle,
                                             MarkStyle::Brush,
                                             PaddleStyle::Pencil,
                                             Hat::Wizard,
                                             Hat::Cowboy,
                                             SnakeSkin::Road,
                                             CardBack::Candy,
                                             BallTrail::Hearts,
                                             Hat::Bow,
                                             PaddleStyle::Bamboo,
                                             Hat::Chef,
                                             MarkStyle::Beads,
                                             SnakeSkin::Zigzag,
                                             CardBack::Honeycomb,
                                             Hat::Viking,
                                             BallTrail::Rainbow,
                                             Hat::Bobble,
                                             SnakeSkin::Stars,
                                             PaddleStyle::Piano,
                                             CardBack::Space,
                                             Hat::Propeller,
                                             MarkStyle::Rope,
                                             Hat::Straw,
                                             SnakeSkin::Flowers,
                                             BallTrail::Leaves,
                                             CardBack::Circus,
                                             Hat::Firefighter,
                                             PaddleStyle::Bricks,
                                             Hat::Beret,
                                             SnakeSkin::Diamonds,
                                             CardBack::Snow,
                                             MarkStyle::Flowers,
                                             Hat::Explorer,
                                             BallTrail::Notes,
                                             Hat::Jester,
                                             PaddleStyle::Surfboard,
                                             SnakeSkin::Lightning,
                                             CardBack::Tartan,
                                             Hat::Graduate,
                                             Hat::Tiara,
                                             MarkStyle::Neon,
                                             BallTrail::Flames,
                                             SnakeSkin::Scales,
                                             CardBack::Castle,
                                             Hat::Knight,
                                             PaddleStyle::Rocket};
    return items;
}

/// The stars between a treasure and the one before. The first game brings the first, and the later ones come more
/// slowly.
int starsBefore(int rank)
{
    constexpr int shortestGap = 6;
    return rank == 0 ? 1 : shortestGap + rank * rank * rank / 1400;
}

Treasure sticker(const QString& picture, const QString& condition, int done, int needed = 1)
{
    return {Sticker{picture}, condition, std::min(done, needed), needed};
}

Treasure stickerFor(const Game& game, const Achievement& achievement, const Standings& standings)
{
    const QRegularExpression variants(achievement.variants);
    const auto done = std::ranges::count_if(standings, [&](const auto& entry) {
        const auto& [key, standing] = entry;
        return standing.tally.won > 0 && standing.stars >= achievement.stars &&
               (!achievement.isUnaided || standing.best) && key.contains(variants);
    });
    Treasure treasure = sticker(achievement.sticker, achievement.name, static_cast<int>(done), achievement.count);
    treasure.game = &game;
    return treasure;
}

} // namespace

Treasures::Treasures(Storage& storage, ProfileId profile, std::span<const Game* const> games)
{
    for (const auto& [game, stars] : storage.results().starsByGame(profile))
        m_stars += stars;
    addStarTreasures();
    addStickers(storage, profile, games);
}

void Treasures::addStarTreasures()
{
    for (int rank = 0, needed = 0; const Wearable& item : starTreasures()) {
        const int start = std::exchange(needed, needed + starsBefore(rank++));
        m_all.push_back(
            {item, tr("Gagnez %n étoiles en jouant.", nullptr, needed), std::min(m_stars, needed), needed, start});
    }
}

void Treasures::addStickers(Storage& storage, ProfileId profile, std::span<const Game* const> games)
{
    // Stickers keyed by their rank within their own game.
    std::multimap<int, Treasure> ranked;
    int gamesWon = 0;
    bool hasShared = false;
    for (const Game* game : games) {
        const Standings standings = storage.standings().byVariant(profile, game->id());
        for (int rank = 0; const Achievement& achievement : game->achievements())
            ranked.emplace(rank++, stickerFor(*game, achievement, standings));
        gamesWon += totalOf(standings).won > 0 ? 1 : 0;
        hasShared = hasShared || std::ranges::any_of(standings, [](const auto& entry) {
                        return entry.first.contains("person+person");
                    });
    }

    constexpr int challengesToWin = 7;
    // A constant, so that adding a game takes the sticker from nobody.
    constexpr int gamesToWin = 6;
    const auto challenges = static_cast<int>(storage.results().challengesWon(profile).size());
    const Tally tournaments = storage.tournaments().tally(profile);
    ranked.insert({{0, sticker("house", tr("Jouez une partie avec quelqu’un."), hasShared ? 1 : 0)},
                   {0, sticker("sun", tr("Réussissez un défi du jour."), challenges)},
                   {1, sticker("umbrella", tr("Jouez un tournoi."), tournaments.played)},
                   {2, sticker("bee", tr("Gagnez à six jeux différents."), gamesWon, gamesToWin)},
                   {3, sticker("flower", tr("Réussissez sept défis du jour."), challenges, challengesToWin)},
                   {3, sticker("crown", tr("Gagnez un tournoi."), tournaments.won)}});
    for (const auto& [rank, treasure] : ranked)
        m_all.push_back(treasure);
}

std::vector<Treasure> Treasures::earned() const
{
    std::vector<Treasure> found;
    std::ranges::copy_if(m_all, std::back_inserter(found), &Treasure::isEarned);
    return found;
}

int Treasures::stickerCount(const Game& game) const
{
    return static_cast<int>(std::ranges::count(earned(), &game, &Treasure::game));
}

std::optional<Treasure> Treasures::nextByStars() const
{
    const auto found = std::ranges::find_if_not(m_all, &Treasure::isEarned);
    return found == m_all.end() || found->isSticker() ? std::nullopt : std::optional(*found);
}

std::optional<Treasure> Treasures::nextSticker(Audience audience) const
{
    const auto found = std::ranges::find_if(m_all, [audience](const Treasure& treasure) {
        return treasure.isSticker() && !treasure.isEarned() &&
               (treasure.game != nullptr || audience == Audience::Readers);
    });
    return found == m_all.end() ? std::nullopt : std::optional(*found);
}

Reward Treasures::rewardSince(const Treasures& earlier) const
{
    Reward reward{.stars = m_stars - earlier.m_stars, .next = nextByStars()};
    for (auto before = earlier.m_all.begin(); const Treasure& treasure : m_all) {
        if (!before++->isEarned() && treasure.isEarned())
            reward.treasures.push_back(treasure);
    }
    return reward;
}

} // namespace recre
