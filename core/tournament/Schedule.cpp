#include "core/tournament/Schedule.h"

#include <map>

namespace recre::schedule {
namespace {

/// Each table starts one place further along the circle.
std::vector<Table> tablesAround(std::vector<int> circle, int seats)
{
    std::vector<Table> tables(circle.size());
    for (Table& table : tables) {
        table.assign(circle.begin(), circle.begin() + seats);
        std::ranges::rotate(circle, circle.begin() + 1);
    }
    return tables;
}

/// A cost for repeated meetings: lowest when they are spread evenly over the pairs of entrants.
int repeatedMeetingCost(const std::vector<Table>& earlier, const std::vector<Table>& next)
{
    std::map<std::pair<int, int>, int> meetings;
    int sum = 0;
    for (const std::vector<Table>* tables : {&earlier, &next}) {
        for (const Table& table : *tables) {
            for (const int one : table) {
                for (const int other : table)
                    sum += one < other ? meetings[{one, other}]++ : 0;
            }
        }
    }
    return sum;
}

} // namespace

std::vector<const Game*> games(std::vector<const Game*> choice, int rounds, Random& random)
{
    random.shuffle(choice);
    const auto seatsOf = [](const Game* game) { return game->traits().maxSeats; };
    std::vector<const Game*> chosen;
    while (std::ssize(chosen) < rounds) {
        chosen.push_back(std::ranges::min(choice, {}, [&](const Game* game) {
            return std::pair(std::ranges::count(chosen, game), std::ranges::count(chosen, seatsOf(game), seatsOf));
        }));
    }
    return chosen;
}

std::vector<Table> tables(std::vector<int> entrants, int seats, const std::vector<Table>& earlier, Random& random)
{
    constexpr int tries = 30;
    std::vector<std::vector<Table>> deals(tries);
    for (std::vector<Table>& deal : deals) {
        random.shuffle(entrants);
        deal = tablesAround(entrants, std::min(seats, static_cast<int>(entrants.size())));
    }
    return std::ranges::min(deals, {}, [&earlier](const auto& deal) { return repeatedMeetingCost(earlier, deal); });
}

} // namespace recre::schedule
