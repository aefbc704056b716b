#pragma once

#include "core/play/LoadBudget.h"
#include "core/play/Performance.h"
#include "core/play/Random.h"
#include "core/play/Record.h"

#include <QDeadlineTimer>
#include <QObject>

namespace recre {

class Game;

/// The help that a person may ask for. Hint covers anything that shows the solution.
enum class Help : std::uint8_t { Undo, Hint };

/// The state of a game being played, created by Game and fed moves by a Driver. This base class owns the record, undo
/// and `finished`; a subclass owns the rules, and signals what each move changed.
class GameModel : public QObject {
    Q_OBJECT

public:
    const Game& game() const { return m_game; }
    const Record& record() const { return m_record; }
    const Setup& setup() const { return m_record.setup; }
    SeatType player(int seat) const { return setup().players[seat]; }
    int cursor() const { return m_record.cursor; }
    int moveCount() const { return static_cast<int>(m_record.moves.size()); }
    std::optional<Move> lastMove() const;

    /// Plays a move and discards the redo history. Returns false, with nothing changed, for an illegal move.
    bool play(Move move);
    /// Plays the next recorded move again, with its signals but without `finished`.
    void replayNext();
    /// Goes to any point of the record, emitting only `rebuilt`. Stops early if the deadline passes.
    void seek(int cursor, QDeadlineTimer deadline = QDeadlineTimer::Forever);
    /// Loads a record of the same setup. Throws a UserError if a move is illegal, or replaying takes too long.
    void restore(const Record& record, const LoadBudget& loadBudget = LoadBudget());
    /// Whether what has been shown so far would help in another game of the same deal.
    bool hasRevealedDeal() const { return m_record.revealed || (hasHiddenCards() && moveCount() > 0); }

    virtual bool offersUndo() const { return false; }
    bool canUndo() const { return previousDecisionPoint().has_value(); }
    bool canRedo() const { return cursor() < moveCount(); }
    void undo();
    void redo();

    void addPlayTime(std::chrono::milliseconds time) { m_record.playTime += time; }
    void markAssisted() { m_record.assisted = true; }
    void markRevealed() { m_record.revealed = true; }
    void markCounted() { m_record.counted = true; }

    virtual bool isRealTime() const = 0;
    virtual bool isOver() const = 0;
    /// The winning seat: 0 for a solo success; empty for a draw, a solo defeat or an unfinished game.
    virtual std::optional<int> winner() const = 0;
    /// Each seat's score so far.
    virtual std::vector<int> scores() const = 0;
    /// Ranks the seats, highest first, where scores() would tie those who were knocked out.
    virtual std::vector<int> rankingScores() const { return scores(); }
    /// The state as lines of text, such as a board from its top row. `recre-cli play` prints it, and tests compare it.
    virtual QStringList rows() const = 0;
    /// A seat's result. Valid once the game is over.
    virtual Performance performance(int seat) const = 0;
    /// The scores that earn stars. Empty in a variant that gives none.
    virtual std::optional<StarScale> starScale() const { return std::nullopt; }
    /// The next move if the computer played every seat. Only for a game with Game::Traits::hasBot.
    virtual Move botMove(BotLevel level) = 0;
    /// How long the current state is shown in a replay.
    virtual std::chrono::nanoseconds moveDuration() const = 0;

signals:
    /// Emitted for each move, after the subclass's own signals.
    void moved();
    /// The state was replaced, and must be drawn from scratch.
    void rebuilt();
    void finished();
    /// Emitted before the help is given. GameSession, not the rules, decides the penalty.
    void helpAsked(recre::Help help);

protected:
    GameModel(const Game& game, const Setup& setup);

    /// Restores the state before the first move.
    virtual void reset() = 0;
    /// Applies and signals a legal move, or returns false. Never called once the game is over.
    virtual bool apply(Move move) = 0;
    /// The move that play() applies and records, in a game where several inputs mean the same move.
    virtual Move normalised(Move move) const { return move; }
    /// Whether undo may stop after that many moves. By default a game has no undo.
    virtual bool isDecisionPoint(int /*cursor*/) const { return false; }
    /// Whether playing shows something that would help with the same deal.
    virtual bool hasHiddenCards() const { return false; }

    /// A generator for bots: independent of the game's own, and different at each move.
    Random botRandom() const;
    /// A seat's outcome, from winner(). With no winner, a game with several seats is a draw for all.
    Outcome outcomeOf(int seat) const;
    /// Whether the seat won and only one person played. A win over another person sets no record.
    bool isLoneWinner(int seat) const { return winner() == seat && setup().personCount() == 1; }

private:
    std::optional<int> previousDecisionPoint() const;

    const Game& m_game;
    Record m_record;
};

} // namespace recre
