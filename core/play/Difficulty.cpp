#include "core/play/Difficulty.h"

#include "core/play/JsonFields.h"

namespace recre {

QString difficultyName(Difficulty difficulty)
{
    constexpr std::array names{QT_TRANSLATE_NOOP("Difficulty", "au hasard"), QT_TRANSLATE_NOOP("Difficulty", "facile"),
                               QT_TRANSLATE_NOOP("Difficulty", "moyen"), QT_TRANSLATE_NOOP("Difficulty", "difficile")};
    return QCoreApplication::translate("Difficulty", names[static_cast<std::size_t>(difficulty)]);
}

QString difficultyId(Difficulty difficulty)
{
    return idOf(difficulty, difficultyIds);
}

} // namespace recre
