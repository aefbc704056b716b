#include "core/games/proximity/Campaign.h"

#include "core/play/Files.h"
#include "core/play/JsonFields.h"

#include <QJsonDocument>

namespace recre::proximity {
namespace {

std::vector<Puzzle> readPuzzles(const QString& path, int Options::*number)
{
    std::vector<Puzzle> puzzles;
    for (const auto& entry : QJsonDocument::fromJson(Files::read(path, 1)).array()) {
        const JsonFields fields(entry.toObject());
        const Board board = Board::fromRows(fields.texts("tiles"), fields.flag("corner")).value();
        Options options{.shape = board.shape(), .tiles = board};
        options.*number = static_cast<int>(puzzles.size()) + 1;
        puzzles.push_back({options, fields.integer("minimum", 0, board.size().area())});
    }
    return puzzles;
}

} // namespace

const std::vector<Puzzle>& campaign()
{
    static const auto puzzles = readPuzzles(":/levels/proximity/campaign.json", &Options::puzzle);
    return puzzles;
}

const std::vector<Puzzle>& lesson()
{
    static const auto puzzles = readPuzzles(":/levels/proximity/lesson.json", &Options::lesson);
    return puzzles;
}

const Options& optionsOf(Part part)
{
    return lesson().at(static_cast<std::size_t>(part) - 1).options;
}

} // namespace recre::proximity
