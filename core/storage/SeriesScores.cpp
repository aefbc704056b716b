#include "core/storage/SeriesScores.h"

#include "core/games/Catalogue.h"

namespace recre::storage::series {
namespace {

std::vector<Parameter> keyOf(const Seating& seating)
{
    // A variant's key may say on which side a handicap is, and a series goes on when sides are swapped.
    const Game& game = gameOf(seating.setup);
    QString variant = game.variant(seating.setup).key;
    if (const Setup swapped = game.rotated(seating.setup); swapped.options != seating.setup.options)
        variant = std::min(variant, game.variant(swapped).key);
    return {game.id(), variant, seating.roster.companyKey()};
}

} // namespace

void count(Connection& sql, const Seating& seating, const std::vector<Performance>& performances)
{
    const auto winner = std::ranges::find_if(performances, &Performance::isWin);
    std::vector<Parameter> parameters = keyOf(seating);
    parameters.emplace_back(winner == performances.end()
                                ? QString()
                                : seating.roster[static_cast<int>(winner - performances.begin())].key());
    sql.run("INSERT INTO series (game, variant, company, sitter, wins) VALUES (?, ?, ?, ?, 1) "
            "ON CONFLICT (game, variant, company, sitter) DO UPDATE SET wins = wins + 1",
            parameters);
}

Series find(Connection& sql, const Seating& seating)
{
    Series series;
    for (Rows rows =
             sql.run("SELECT sitter, wins FROM series WHERE game = ? AND variant = ? AND company = ?", keyOf(seating));
         rows.next();) {
        const QString sitter = rows.text();
        (sitter.isEmpty() ? series.draws : series.wins[sitter]) = rows.integer();
    }
    return series;
}

void reset(Connection& sql, const Seating& seating)
{
    sql.run("DELETE FROM series WHERE game = ? AND variant = ? AND company = ?", keyOf(seating));
}

} // namespace recre::storage::series
