#include "app/games/proximity/CampaignPage.h"

#include "app/games/proximity/TileItem.h"
#include "core/games/proximity/Campaign.h"
#include "core/games/proximity/Proximity.h"

namespace recre::proximity {

CampaignPage::CampaignPage(Services& services) : LobbyPage(proximity::game(), Hue::Indigo, tr("Énigmes"), 8, services)
{
    bar()->addRight(new Button(tr("Apprendre la méthode"), Glyph::Bulb), 3)->onClick([&services] {
        services.navigator.play(proximity::game().setupFor(lesson().front().options));
    });
    bar()->addRight(new Button(tr("Grille classique")), 4)->onClick([&services] {
        services.navigator.play(proximity::game().classic());
    });
}

void CampaignPage::enter()
{
    const std::vector<Standing> standings = campaignStandings(services());
    int stars = 0;
    Tile* firstUnsolved = nullptr;
    clearTiles();
    for (const Puzzle& puzzle : campaign()) {
        const Standing& standing = standings[puzzle.options.puzzle - 1];
        const Setup setup = proximity::game().setupFor(puzzle.options);
        const auto paint = [&puzzle, isSolved = standing.tally.won > 0](QPainter& painter, const QRectF& rect) {
            painter.fillRect(rect, theme().tint(isSolved ? Hue::Gold : Hue::Indigo));
            paintBoard(painter, shrunk(rect, rect.height() * 0.09), puzzle.options.tiles.value());
        };
        Tile::Content content{
            .picture = paint, .title = proximity::game().variant(setup).name, .stars = standing.stars};
        const bool isNext = firstUnsolved == nullptr && standing.tally.won == 0;
        if (isNext)
            markAsNext(content);
        Tile* tile = addTile(content, setup);

        stars += standing.stars;
        if (isNext)
            firstUnsolved = tile;
    }
    setIntroduction(
        tr("Trois étoiles pour la solution la plus courte, deux pour la méthode sans faute. Vous en avez %1 sur %2.")
            .arg(stars)
            .arg(3 * campaign().size()));
    startAt(firstUnsolved != nullptr ? firstUnsolved : grid()->tiles().front());
}

std::vector<Standing> campaignStandings(Services& services)
{
    auto known = services.storage.standings(services.profiles.current().id, game().id());
    std::vector<Standing> standings;
    for (const Puzzle& puzzle : campaign())
        standings.push_back(known[game().variant(game().setupFor(puzzle.options)).key]);
    return standings;
}

} // namespace recre::proximity
