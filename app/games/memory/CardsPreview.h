#pragma once

#include "app/kit/paper/PrintPreview.h"
#include "core/decks/Deck.h"

namespace recre::memory {

/// Chooses a deck to print, its backs and its size.
class CardsPreview : public PrintPreview {
    Q_OBJECT

public:
    /// It opens on `chosen`, or else on the first personal deck.
    CardsPreview(const std::optional<Deck>& chosen, const QString& decksFolder, QWidget* parent);
};

} // namespace recre::memory
