#include "app/games/morpion/MorpionChooser.h"

#include "app/games/morpion/MarkPainter.h"
#include "core/games/morpion/Morpion.h"

namespace recre::morpion {
namespace {

void paintRules(QPainter& painter, const QRectF& rect, const Rules& rules)
{
    const auto [width, height] = rules.size;
    const qreal pitch = std::min(rect.width() / width, rect.height() / height) * 0.92;
    const QRectF board(rect.center() - QPointF(width, height) * pitch / 2, QSizeF(width, height) * pitch);
    fillRounded(painter, shrunk(board, -pitch * width * 0.04), em(0.5), theme().card);
    paintSample(painter, board, rules);
}

} // namespace

MorpionChooser::MorpionChooser(const Frontend& frontend, Services& services)
    : Chooser(frontend, services), m_boards(addSection(Section::question(tr("Quelle grille ?")), 1, {8, 6.4}))
{
}

void MorpionChooser::fill()
{
    std::vector boards{Rules{}, fourInARow, fiveInARow};
    if (const Rules chosen = Options::fromJson(setup().options).rules; std::ranges::count(boards, chosen) == 0)
        boards.push_back(chosen);
    for (const Rules& rules : boards) {
        offer(m_boards,
              {.picture = [rules](QPainter& painter, const QRectF& rect) { paintRules(painter, rect, rules); },
               .title = game().variant(game().setupFor({rules}, {SeatType{}})).name},
              [rules](const Setup& setup) {
                  Options options = Options::fromJson(setup.options);
                  options.rules = rules;
                  return game().setupFor(options, setup.players);
              });
    }
}

} // namespace recre::morpion
