#include "core/decks/Arithmetic.h"

namespace recre {

std::vector<FacePair> arithmeticPairs(const Deck& deck)
{
    std::vector<FacePair> pairs;
    const auto add = [&pairs](QString question, int answer) {
        pairs.push_back({Face{.kind = Face::Kind::Text,
                              .text = question.front().isDigit() ? question.replace(' ', QChar::Nbsp) : question},
                         Face{.kind = Face::Kind::Text, .text = QString::number(answer)}});
    };
    const auto addTable = [&add](int table) {
        for (int factor = 1; factor <= 10; ++factor)
            add(QString("%1 × %2").arg(table).arg(factor), table * factor);
    };
    const auto addComplements = [&add](int total, int step) {
        for (int part = step; part < total; part += step)
            add(QString("%1 + ? = %2").arg(part).arg(total), total - part);
    };
    constexpr int largestDoubled = 20;
    using enum Deck::Kind;
    if (deck.kind == Table)
        addTable(deck.table);
    for (int table = Deck::firstTable; deck.kind == Products && table <= Deck::lastTable; ++table)
        addTable(table);
    for (int index = 0; deck.kind == Additions && index < 9 * 9; ++index)
        add(QString("%1 + %2").arg(1 + index / 9).arg(1 + index % 9), 2 + index / 9 + index % 9);
    if (deck.kind == Complements10)
        addComplements(10, 1);
    if (deck.kind == Complements100)
        addComplements(100, 5);
    for (int number = 1; deck.kind == Doubles && number <= largestDoubled; ++number)
        add(Deck::tr("double de %1").arg(number), 2 * number);
    for (int number = 1; deck.kind == Halves && number <= largestDoubled; ++number)
        add(Deck::tr("moitié de %1").arg(2 * number), number);
    return pairs;
}

} // namespace recre
