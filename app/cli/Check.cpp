#include "app/cli/Check.h"

#include "core/play/Refusal.h"
#include "core/snake/level/LevelJson.h"
#include "core/snake/level/LevelReader.h"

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

} // namespace recre::cli
