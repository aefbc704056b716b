#pragma once

#include "core/games/memory/Deck.h"

namespace recre::memory {

/// Pairs fit for a deck: no word is in two of them.
struct PairList {
    Q_DECLARE_TR_FUNCTIONS(PairList)

public:
    static constexpr int maxMegabytes = 1;

    std::vector<WordPair> pairs;
    /// Sentences for the player on what was skipped or guessed.
    QStringList notes;
};

/// Two columns, as a spreadsheet saves them. Throws a Refusal that names the line and the cause.
PairList readPairList(const QByteArray& bytes);
PairList readPairListFile(const QString& path);

/// The same cleaning and checks for typed rows, none of which is taken for a title or a header.
PairList checkPairs(const std::vector<WordPair>& typed);

} // namespace recre::memory
