#pragma once

#include "core/games/morpion/Mark.h"

#include <bit>

namespace recre::morpion {

/// A set of the nine squares of a 3 × 3 grid, row by row from bit 0: cells of a small board, or the boards themselves.
using Squares = std::uint16_t;

inline constexpr GridSize threeByThree{3, 3};
inline constexpr Squares allSquares = 0777;
inline constexpr std::array<Squares, 8> rowsOfThree{0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

constexpr Squares squareBit(int index)
{
    return static_cast<Squares>(1 << index);
}

/// For each set of squares, the others that would make a row with it, free or not.
inline constexpr auto rowCompletions = [] {
    std::array<Squares, allSquares + 1> completions{};
    for (unsigned held = 0; held <= allSquares; ++held) {
        for (const Squares row : rowsOfThree) {
            if (std::has_single_bit(row & ~held))
                completions[held] |= static_cast<Squares>(row & ~held);
        }
    }
    return completions;
}();

/// The rules of « Super-morpion »: nine boards of 3 × 3, where each move names the board of the next. Owned by
/// NestedModel, and small enough for the bots to copy at each move.
class NestedBoard {
public:
    static constexpr int cellCount = 81;

    /// A cell, as its small board and its square in that board. Both are indexes of threeByThree.
    struct Place {
        int board;
        int square;

        friend constexpr bool operator==(Place, Place) = default;

        static constexpr Place of(Cell cell)
        {
            return {threeByThree.indexOf({cell.x / 3, cell.y / 3}), threeByThree.indexOf({cell.x % 3, cell.y % 3})};
        }
        constexpr Cell cell() const { return threeByThree.cellAt(board) * 3 + threeByThree.cellAt(square); }
    };

    explicit NestedBoard(Mark first = Mark::Cross) : m_toMove(first) {}

    static constexpr GridSize size() { return {9, 9}; }
    Mark toMove() const { return m_toMove; }
    std::optional<Mark> at(Cell cell) const;
    Squares marks(Mark mark, int board) const { return m_marks[seatOf(mark)][board]; }
    Squares freeSquares(int board) const { return allSquares ^ m_marks[0][board] ^ m_marks[1][board]; }
    /// The free squares with which `mark` would win that board.
    Squares winningSquares(Mark mark, int board) const
    {
        return rowCompletions[marks(mark, board)] & freeSquares(board);
    }

    Squares boardsWonBy(Mark mark) const { return m_won[seatOf(mark)]; }
    std::optional<Mark> ownerOf(int board) const;
    /// The boards that are neither won nor full.
    Squares openBoards() const { return m_open; }
    /// The open boards with which `mark` would win the game.
    Squares decisiveBoards(Mark mark) const { return rowCompletions[boardsWonBy(mark)] & m_open; }
    /// The boards where the side to move may play. None once the game is over.
    Squares playableBoards() const { return m_playable; }
    bool isPlayable(Cell cell) const;
    std::vector<Cell> playableCells() const;

    /// Whether the side to move can win one of these boards at once.
    bool canWinAmong(Squares boards) const
    {
        for (unsigned left = boards & m_playable; left != 0; left &= left - 1) {
            if (winningSquares(m_toMove, std::countr_zero(left)) != 0)
                return true;
        }
        return false;
    }

    bool canWinGame() const { return canWinAmong(decisiveBoards(m_toMove)); }
    bool isOver() const { return m_playable == 0; }
    std::optional<Mark> winner() const { return m_isWon ? std::optional(other(m_toMove)) : std::nullopt; }
    /// The three boards that won the game, as cells of threeByThree.
    std::optional<MarkRow> winningRun() const;

    /// Plays `cell` for the side to move. False unless it isPlayable().
    bool place(Cell cell);

    /// The position after a move that is known to be legal.
    NestedBoard after(Place move) const
    {
        NestedBoard next = *this;
        const Squares board = squareBit(move.board);
        const Squares square = squareBit(move.square);
        const bool winsBoard = (winningSquares(m_toMove, move.board) & square) != 0;
        next.m_marks[seatOf(m_toMove)][move.board] |= square;
        if (winsBoard) {
            next.m_won[seatOf(m_toMove)] |= board;
            next.m_isWon = (decisiveBoards(m_toMove) & board) != 0;
        }
        if (winsBoard || next.freeSquares(move.board) == 0)
            next.m_open ^= board;
        next.m_playable = next.m_isWon ? Squares{0} : (next.m_open & square) != 0 ? square : next.m_open;
        next.m_toMove = other(m_toMove);
        return next;
    }

    /// Calls `visit` with each legal move.
    template <typename Visit>
    void forEachMove(Visit visit) const
    {
        for (unsigned boards = m_playable; boards != 0; boards &= boards - 1) {
            const int board = std::countr_zero(boards);
            for (unsigned squares = freeSquares(board); squares != 0; squares &= squares - 1)
                visit(Place{board, std::countr_zero(squares)});
        }
    }

private:
    std::array<std::array<Squares, 9>, 2> m_marks{};
    std::array<Squares, 2> m_won{};
    Squares m_open = allSquares;
    Squares m_playable = allSquares;
    Mark m_toMove;
    bool m_isWon = false;
};

} // namespace recre::morpion
