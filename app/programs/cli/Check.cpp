#include "app/programs/cli/Check.h"

#include "core/games/memory/decks/PairList.h"
#include "core/games/snake/level/LevelJson.h"
#include "core/games/snake/level/LevelReader.h"
#include "core/play/Refusal.h"

namespace recre::cli {

snake::Level readLevel(const QString& path, Console console)
try {
    snake::Reading reading = snake::readLevelFile(path);
    for (const QString& warning : std::as_const(reading.warnings))
        console.err << warning << '\n';
    return std::move(reading.level);
} catch (const Refusal& refusal) {
    throw refusal.opening(path);
}

void checkLevel(const QString& path, Console console)
{
    console.out << snake::writeLevel(readLevel(path, console));
}

void checkDeck(const QString& path, Console console)
try {
    const memory::PairList list = memory::readPairListFile(path);
    for (const QString& note : list.notes)
        console.err << note << '\n';
    for (const auto& [left, right] : list.pairs)
        console.out << left << '\t' << right << '\n';
} catch (const Refusal& refusal) {
    throw refusal.opening(path);
}

} // namespace recre::cli
