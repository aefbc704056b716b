#include "core/games/memory/Options.h"

namespace recre::memory {

std::vector<Option> Options::describe()
{
    const auto hideField = [] {
        std::vector<FormField::Entry> entries{{tr("reste jusqu’au clic suivant"), 0}};
        for (const int seconds : {1, 2, 3, 5})
            entries.push_back({tr("se cache après %n secondes", nullptr, seconds), seconds});
        return FormField{tr("Une paire ratée"), entries};
    };
    return {Option::size(size, minSide, maxSide), deck.asOption(),
            Option::number("hideAfter", hideAfterSeconds, 0, maxHideSeconds).notSettable().inForm(hideField),
            boosts.asOption()};
}

} // namespace recre::memory
