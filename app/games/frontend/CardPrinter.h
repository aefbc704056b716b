#pragma once

#include "app/kit/services/Services.h"

namespace recre {

/// Some of a deck's pairs, by their index in Deck::questions().
struct PairSelection {
    /// Whose pairs they are.
    QString name;
    std::vector<int> pairs;
};

/// The Frontend that can put a deck on paper also derives from this.
class CardPrinter {
public:
    virtual ~CardPrinter() = default;
    /// Opens the print preview of cards to revise with, which offers each of `selections`.
    virtual void previewCards(const AskedDeck& subject, const std::vector<PairSelection>& selections,
                              Services& services, QWidget* window) const = 0;
};

} // namespace recre
