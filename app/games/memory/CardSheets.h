#pragma once

#include "app/kit/paper/Printout.h"
#include "core/decks/Deck.h"
#include "core/decks/Photos.h"
#include "core/play/Grid.h"

#include <QCoreApplication>

namespace recre::memory {

/// Lays out a deck, or some of its pairs, on printed pages, as square cards to cut out. Used by CardsPreview.
class CardSheets {
    Q_DECLARE_TR_FUNCTIONS(CardSheets)

public:
    enum class Backs : std::uint8_t {
        Patterned,
        /// A card for each pair, with one half on each side.
        Answers,
        None
    };
    enum class Size : std::uint8_t { Large, Small };

    CardSheets(const Deck& deck, Photos photos, Backs backs, Size size);
    CardSheets(QString name, const std::vector<FacePair>& pairs, Photos photos, Backs backs, Size size);

    Printout printout() const;
    /// A text that says how many sheets are needed, how to print them, and how many pairs lack their photo.
    QString advice() const;

private:
    struct PaperCard {
        Face front;
        /// The answer printed on the back; unset for a patterned back.
        std::optional<Face> back;
    };

    int sheetCount() const;
    int sides() const { return m_backs == Backs::None ? 1 : 2; }
    void paintPage(QPainter& painter, const QRectF& sheet, int page) const;
    void paintFace(QPainter& painter, const QRectF& place, const Face& face) const;

    QString m_name;
    Photos m_photos;
    Backs m_backs;
    GridSize m_grid;
    std::vector<PaperCard> m_cards;
    int m_leftOut = 0;
};

} // namespace recre::memory
