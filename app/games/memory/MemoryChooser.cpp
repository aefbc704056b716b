#include "app/games/memory/MemoryChooser.h"

#include "app/games/memory/CardPainter.h"
#include "core/games/memory/DeckSetup.h"
#include "core/games/memory/Memory.h"
#include "core/play/UserError.h"

namespace recre::memory {
namespace {

Drawing pictureOf(const Deck& deck, const DeckLibrary& library)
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

void paintTable(QPainter& painter, const QRectF& rect, GridSize size)
{
    // A small table looks small.
    const qreal pitch = std::min(rect.width() / std::max(4, size.width), rect.height() / std::max(3, size.height));
    const QPointF corner = rect.center() - QPointF(size.width, size.height) * pitch / 2;
    for (const Cell cell : size.cells()) {
        const QRectF place(corner + QPointF(cell.x, cell.y) * pitch, QSizeF(pitch, pitch));
        fillRounded(painter, shrunk(place, pitch * 0.07), pitch * 0.18, theme().cardBack.fill);
    }
}

} // namespace

MemoryChooser::MemoryChooser(const Frontend& frontend, Services& services, TopBar& bar)
    : Chooser(frontend, services), m_library(decksFolder(services)),
      m_tables(addSection(Section::question(tr("Quelle table ?")), 1, {5.4, 6})),
      m_decks(addSection(Section::question(tr("Quelles cartes ?")), 1, {7, 6}))
{
    bar.addRight(new Button(tr("Mes paquets"), Glyph::Pencil), 5)->onClick([&services] {
        services.navigator.showAdults(AdultsTab::Decks);
    });
}

void MemoryChooser::fill()
{
    offerTables();
    const Deck chosen = Options::fromJson(setup().options).deck;
    const std::vector<DeckLibrary::Entry> own = m_library.decks();
    for (const Deck& deck : Deck::builtIn())
        offerDeck(deck);
    for (const DeckLibrary::Entry& entry : own)
        offerDeck(entry.deck);
    // It came with a saved game, or has been changed since its game began.
    if (chosen.isPersonal() && std::ranges::count(own, chosen, &DeckLibrary::Entry::deck) == 0)
        offerDeck(chosen);
    if (const auto unreadable = static_cast<int>(m_library.unreadable().size()); unreadable > 0)
        services().navigator.say(
            tr("%n paquets sont illisibles : « Mes paquets » en dit la cause.", nullptr, unreadable), Tone::Warning);
}

void MemoryChooser::offerTables()
{
    std::vector sizes(usualTables.begin(), usualTables.end());
    if (const GridSize chosen = Options::fromJson(setup().options).size; std::ranges::count(sizes, chosen) == 0)
        sizes.push_back(chosen);
    for (const GridSize size : sizes) {
        offer(m_tables,
              {.picture = [size](QPainter& painter, const QRectF& rect) { paintTable(painter, rect, size); },
               .title = sizeName(size),
               .stars = 0},
              [size](const Setup& setup) {
                  Options options = Options::fromJson(setup.options);
                  options.size = size;
                  const bool isFilled = size.area() / 2 <= options.deck.pairCount();
                  return isFilled ? std::optional(game().setupFor(options, setup.players)) : std::nullopt;
              });
    }
}

void MemoryChooser::offerDeck(const Deck& deck)
{
    offer(m_decks, {.picture = pictureOf(deck, m_library), .title = deck.name(), .stars = 0},
          [deck](const Setup& setup) { return withDeck(setup, deck); });
}

} // namespace recre::memory
