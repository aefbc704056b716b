#pragma once

#include "core/decks/Deck.h"
#include "core/play/Boosts.h"
#include "core/play/OptionList.h"

namespace recre::memory {

struct Options {
    Q_DECLARE_TR_FUNCTIONS(MemoryOptions)

public:
    static constexpr int minSide = 2;
    static constexpr int maxSide = 8;
    static constexpr int maxHideSeconds = 10;

    GridSize size{6, 6};
    Deck deck;
    /// How long a missed pair stays face up; zero means until the next click. Only the scene uses this delay: the next
    /// click has the same effect either way.
    int hideAfterSeconds = 0;
    /// The seats that play again after a first miss. Since rules 2.
    Boosts boosts;

    std::vector<Option> describe();
    static Options fromJson(const QJsonObject& json) { return OptionList::fromJson<Options>(json); }
    QJsonObject toJson() const { return OptionList::toJson(*this); }
};

/// The table sizes offered on the set-up page, smallest first.
inline constexpr auto usualTables = std::to_array<GridSize>({{3, 2}, {4, 3}, {4, 4}, {5, 4}, {6, 4}, {6, 6}, {8, 8}});

} // namespace recre::memory
