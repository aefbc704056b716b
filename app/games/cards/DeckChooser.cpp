#include "app/games/cards/DeckChooser.h"

#include "app/games/cards/CardPainter.h"

namespace recre {
namespace {

/// In the order of the tabs.
enum class DeckGroup : std::uint8_t { WordsAndPictures, Sums, Tables };

DeckGroup groupOf(const Deck& deck)
{
    using enum Deck::Kind;
    if (deck.kind == Table || deck.kind == Products)
        return DeckGroup::Tables;
    const std::array sums{Additions, Complements10, Complements100, Doubles, Halves};
    return std::ranges::count(sums, deck.kind) > 0 ? DeckGroup::Sums : DeckGroup::WordsAndPictures;
}

Drawing samplePair(const Deck& deck, const DeckLibrary& library)
{
    return [faces = deck.draw(Deck::minPairs, Random(3)).front(), library](QPainter& painter, const QRectF& rect) {
        const qreal side = std::floor(std::min(rect.width() / 2, rect.height()));
        QRectF cell((rect.center() - QPointF(side, side / 2)).toPoint(), QSizeF(side, side));
        for (const Face& face : faces) {
            paintCardFace(painter, cell, face,
                          face.kind == Face::Kind::Photo ? library.photoPath(face.text) : QString());
            cell.translate(side, 0);
        }
    };
}

} // namespace

DeckChooser::DeckChooser(const Frontend& frontend, Services& services, TopBar& bar)
    : Chooser(frontend, services), m_library(decksFolder(services)),
      m_tabs(new Tabs({tr("Mots"), tr("Calcul"), tr("Tables")}, this))
{
    bar.addRight(new Button(tr("Mes paquets"), Glyph::Pencil), 5)->onClick([&services] {
        services.navigator.showAdults(AdultsTab::Decks);
    });
    connect(m_tabs, &Tabs::currentChanged, this, [this] {
        m_keepsTab = true;
        refill();
    });
}

void DeckChooser::addDeckSection(int weight)
{
    m_decks = &addSection(m_tabs, weight, {7, 6});
}

void DeckChooser::offerDecks(const Deck& chosen)
{
    if (!std::exchange(m_keepsTab, false)) {
        const QSignalBlocker silence(m_tabs);
        m_tabs->setCurrent(static_cast<int>(groupOf(chosen)));
    }
    const auto group = static_cast<DeckGroup>(m_tabs->current());
    for (const Deck& deck : Deck::builtIn()) {
        if (groupOf(deck) == group)
            offerDeck(deck);
    }
    if (group == DeckGroup::WordsAndPictures)
        offerOwnDecks(chosen);
}

void DeckChooser::offerOwnDecks(const Deck& chosen)
{
    const std::vector<DeckLibrary::Entry> own = m_library.decks();
    for (const DeckLibrary::Entry& entry : own)
        offerDeck(entry.deck);
    // It came with a saved game, or has been changed since its game began.
    if (chosen.isPersonal() && std::ranges::count(own, chosen, &DeckLibrary::Entry::deck) == 0)
        offerDeck(chosen);
    if (const auto unreadable = static_cast<int>(m_library.unreadable().size()); unreadable > 0)
        services().navigator.say(
            tr("%n paquets sont illisibles : « Mes paquets » en dit la cause.", nullptr, unreadable), Tone::Warning);
}

void DeckChooser::offerDeck(const Deck& deck)
{
    // A deck that came with a quiz may have too few distinct pairs to draw from.
    const Drawing picture = samplePair(deck.pairCount() < Deck::minPairs ? Deck{} : deck, m_library);
    offer(*m_decks, {.picture = picture, .title = deck.name(), .stars = 0},
          [this, deck](const Setup& setup) { return withDeck(setup, deck); });
}

std::optional<Deck> currentVersionOf(const Deck& deck, const Services& services)
{
    std::optional<Deck> current;
    for (const DeckLibrary::Entry& entry : DeckLibrary(decksFolder(services)).decks()) {
        // Two decks of release 1.1 may have the same key.
        if (entry.deck.recordKey() == deck.recordKey() && (!current || entry.deck.ownName == deck.ownName))
            current = entry.deck;
    }
    return current;
}

} // namespace recre
