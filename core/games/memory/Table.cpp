#include "core/games/memory/Table.h"

#include <numeric>

namespace recre::memory {

Table::Table(GridSize size, int seats, Random random, Boosts boosts)
    : m_cards(size), m_pairsWon(seats), m_pairsLeft(pairCount()), m_boosts(boosts)
{
    boosts.check(seats);
    std::vector<int> cards(std::size_t{2} * pairCount());
    std::iota(cards.begin(), cards.end(), 0);
    random.shuffle(cards);
    auto card = cards.begin();
    for (const Cell cell : size.cells()) {
        if (size.area() % 2 == 1 && size.indexOf(cell) == size.area() / 2)
            continue;
        m_cards[cell] = {.state = Card::State::FaceDown, .pair = *card / 2, .half = *card % 2};
        ++card;
    }
}

std::optional<int> Table::winner() const
{
    const auto most = std::ranges::max_element(m_pairsWon);
    if (!isOver() || std::ranges::count(m_pairsWon, *most) > 1)
        return std::nullopt;
    return static_cast<int>(most - m_pairsWon.begin());
}

QStringList Table::rows() const
{
    QStringList rows(size().height);
    for (const Cell cell : size().cells()) {
        const Card& card = at(cell);
        if (cell.x > 0)
            rows[cell.y] += ' ';
        if (card.state == Card::State::FaceUp)
            rows[cell.y] += QString::number(card.pair);
        else
            rows[cell.y] += card.state == Card::State::Gone ? '-' : '?';
    }
    return rows;
}

std::optional<Flip> Table::click(Cell cell)
{
    if (!m_cards.contains(cell) || at(cell).state == Card::State::Gone)
        return std::nullopt;
    if (!m_first)
        return turnFirst(cell);

    const Cell first = *std::exchange(m_first, std::nullopt);
    if (cell == first) {
        m_cards[cell].state = Card::State::FaceDown;
        fail();
        return Flip{Flip::Kind::TurnedBack, cell, first};
    }
    show(cell);
    if (at(cell).pair != at(first).pair) {
        m_missed = {first, cell};
        fail();
        return Flip{Flip::Kind::Miss, cell, first};
    }
    m_cards[first].state = m_cards[cell].state = Card::State::Gone;
    m_cards[first].owner = m_cards[cell].owner = m_seat;
    ++m_pairsWon[m_seat];
    --m_pairsLeft;
    m_lastProgressTurn = m_turns;
    return Flip{Flip::Kind::Match, cell, first};
}

Flip Table::turnFirst(Cell cell)
{
    Flip flip{Flip::Kind::First, cell, cell, std::exchange(m_missed, {})};
    std::erase(flip.hidden, cell);
    for (const Cell missed : flip.hidden)
        m_cards[missed].state = Card::State::FaceDown;
    ++m_turns;
    m_first = cell;
    show(cell);
    return flip;
}

void Table::show(Cell cell)
{
    if (!at(cell).seenAt)
        m_lastProgressTurn = m_turns;
    m_cards[cell].state = Card::State::FaceUp;
    m_cards[cell].seenAt = m_turns;
}

void Table::fail()
{
    m_isSecondChance = m_boosts.has(m_seat) && !m_isSecondChance;
    if (!m_isSecondChance)
        m_seat = (m_seat + 1) % static_cast<int>(m_pairsWon.size());
}

} // namespace recre::memory
