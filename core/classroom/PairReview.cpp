#include "core/classroom/PairReview.h"

#include "core/games/memory/Memory.h"
#include "core/games/memory/Model.h"

namespace recre {
namespace {

QString nameOfPair(const FacePair& pair, const Deck& deck)
{
    const auto& [left, right] = pair;
    if (left.kind == Face::Kind::Photo)
        return left.caption.isEmpty() ? PairReview::tr("Photo n° %1").arg(deck.photos.indexOf(left.text) + 1)
                                      : left.caption;
    if (left.kind == Face::Kind::Picture)
        return describe(left);
    return right.text.isEmpty() || right == left ? left.text : left.text + " ↔ " + right.text;
}

Cell partnerOf(const memory::Table& table, Cell card)
{
    for (const Cell cell : table.size().cells()) {
        if (cell != card && table.at(cell).pair == table.at(card).pair)
            return cell;
    }
    return card;
}

} // namespace

PairReview PairReview::of(const Record& record, int seat)
{
    const auto loaded = memory::game().load(record);
    auto& model = dynamic_cast<memory::Model&>(*loaded);
    const memory::Table& table = model.table();
    const bool isSeat = seat >= 0 && seat < record.setup.seatCount();
    PairReview review{.found = isSeat ? table.pairsWon()[seat] : 0, .dealt = table.pairCount()};

    const int played = model.cursor();
    for (model.seek(0); model.cursor() < played; model.replayNext()) {
        const auto first = table.first();
        if (!first || table.seatToMove() != seat)
            continue;
        const Cell partner = partnerOf(table, *first);
        const Cell chosen = record.moves[model.cursor()].cell();
        // Turning the first card back is more often a double click than an answer.
        if (table.at(partner).seenAt && chosen != partner && chosen != *first) {
            FacePair pair;
            for (const Cell card : {*first, partner})
                pair[table.at(card).half] = model.faceAt(card);
            review.missed << nameOfPair(pair, model.options().deck);
        }
    }
    return review;
}

} // namespace recre
