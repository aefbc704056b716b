#include "app/games/memory/MemoryChooser.h"

#include "core/games/memory/DeckSetup.h"
#include "core/games/memory/Memory.h"

namespace recre::memory {
namespace {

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
    : DeckChooser(frontend, services, bar), m_tables(addSection(Section::question(tr("Quelle table ?")), 1, {5.4, 6}))
{
    addDeckSection(1);
}

void MemoryChooser::fill()
{
    offerTables();
    offerDecks(Options::fromJson(setup().options).deck);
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

Setup MemoryChooser::withDeck(const Setup& setup, const Deck& deck) const
{
    return memory::withDeck(setup, deck);
}

} // namespace recre::memory
