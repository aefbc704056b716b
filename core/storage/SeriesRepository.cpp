#include "core/storage/SeriesRepository.h"

#include "core/games/Catalogue.h"
#include "core/storage/DatabaseWorker.h"

namespace recre {

using namespace storage;

namespace {

std::vector<Parameter> seriesKey(const Seating& seating)
{
    // A variant key may say which side has a handicap. Use the smaller key, so the series survives a swap of sides.
    const Game& game = gameOf(seating.setup);
    QString variant = game.variant(seating.setup).key;
    if (const Setup swapped = game.rotated(seating.setup); swapped.options != seating.setup.options)
        variant = std::min(variant, game.variant(swapped).key);
    return {game.id(), variant, seating.participants.participantsKey()};
}

} // namespace

Series SeriesRepository::find(const Seating& seating) const
{
    return m_worker.read([&](Connection& sql) -> Series {
        Series series;
        for (Rows rows = sql.run("SELECT sitter, wins FROM series WHERE game = ? AND variant = ? AND company = ?",
                                 seriesKey(seating));
             rows.next();) {
            const QString participant = rows.text();
            (participant.isEmpty() ? series.draws : series.wins[participant]) = rows.integer();
        }
        return series;
    });
}

void SeriesRepository::reset(const Seating& seating)
{
    m_worker.write([=](Connection& sql) {
        sql.run("DELETE FROM series WHERE game = ? AND variant = ? AND company = ?", seriesKey(seating));
    });
}

void SeriesRepository::count(Connection& sql, const Seating& seating, const std::vector<Performance>& performances)
{
    const auto winner = std::ranges::find_if(performances, &Performance::isWin);
    std::vector<Parameter> parameters = seriesKey(seating);
    parameters.emplace_back(winner == performances.end()
                                ? QString()
                                : seating.participants[static_cast<int>(winner - performances.begin())].key());
    sql.run("INSERT INTO series (game, variant, company, sitter, wins) VALUES (?, ?, ?, ?, 1) "
            "ON CONFLICT (game, variant, company, sitter) DO UPDATE SET wins = wins + 1",
            parameters);
}

} // namespace recre
