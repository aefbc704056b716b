#pragma once

#include "app/games/frontend/CardPrinter.h"
#include "app/games/memory/CardSheets.h"
#include "app/kit/paper/PrintPreview.h"

class QComboBox;

namespace recre::memory {

/// The print preview for Memory cards, with a choice of deck, backs and size.
class CardsPreview : public PrintPreview {
    Q_OBJECT

public:
    /// Starts on `chosen`, or else on the first personal deck.
    CardsPreview(const std::optional<Deck>& chosen, const QString& decksFolder, QWidget* parent);
    /// Offers some pairs of one deck, with the question on the front and the answer on the back.
    CardsPreview(const AskedDeck& subject, const std::vector<PairSelection>& selections, const QString& decksFolder,
                 QWidget* parent);

private:
    /// Adds the choices of backs and size, and shows `sheets` again whenever they or `cards` change.
    void offer(QComboBox* cards, CardSheets::Backs firstBacks,
               const std::function<CardSheets(CardSheets::Backs, CardSheets::Size)>& sheets);
};

} // namespace recre::memory
