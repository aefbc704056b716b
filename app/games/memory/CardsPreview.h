#pragma once

#include "app/kit/paper/PrintPreview.h"
#include "core/decks/Deck.h"

namespace recre::memory {

/// The print preview for Memory cards, with a choice of deck, backs and size.
class CardsPreview : public PrintPreview {
    Q_OBJECT

public:
    /// Starts on `chosen`, or else on the first personal deck.
    CardsPreview(const std::optional<Deck>& chosen, const QString& decksFolder, QWidget* parent);
};

} // namespace recre::memory
