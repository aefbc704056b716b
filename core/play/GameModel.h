#pragma once

#include "core/play/LoadBudget.h"
#include "core/play/Performance.h"
#include "core/play/Random.h"
#include "core/play/Record.h"

#include <QDeadlineTimer>
#include <QObject>

namespace recre {

class Game;

/// What a person may ask for. A hint stands for any sight of the solution.
enum class Help : std::uint8_t { Undo, Hint };

/// A game being played. This base owns the record, undo and `finished`; a subclass owns the rules, and signals what
/// each move changed.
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

    /// False, with nothing changed, for a move that the rules refuse. Forgets the moves that could be redone.
    bool play(Move move);
    /// Plays the next recorded move again, with its signals but without `finished`.
    void replayNext();
    /// Goes to any point of the record, with no signal but `rebuilt`. It stops on the way once the deadline has passed.
    void seek(int cursor, QDeadlineTimer deadline = QDeadlineTimer::Forever);
    /// Takes over a record of the same setup. Throws a UserError if one of its moves is illegal, or they take too long.
    void restore(const Record& record, const LoadBudget& loadBudget = LoadBudget());
    /// Whether what has been on show would help with the same deal.
    bool hasGivenDealAway() const { return m_record.revealed || (hasHiddenCards() && moveCount() > 0); }

    virtual bool offersUndo() const { return false; }
    bool canUndo() const { return decisionBefore().has_value(); }
    bool canRedo() const { return cursor() < moveCount(); }
    void undo();
    void redo();

    void addPlayTime(std::chrono::milliseconds time) { m_record.playTime += time; }
    void markAssisted() { m_record.assisted = true; }
    void markRevealed() { m_record.revealed = true; }
    void markCounted() { m_record.counted = true; }

    virtual bool isRealTime() const = 0;
    virtual bool isOver() const = 0;
    /// Seat 0 for a solo success; empty for a draw, a solo defeat or a game that goes on.
    virtual std::optional<int> winner() const = 0;
    virtual std::vector<int> scores() const = 0;
    /// The board as text, top row first.
    virtual QStringList rows() const = 0;
    /// Once the game is over.
    virtual Performance performance(int seat) const = 0;
    /// Empty in a variant that gives no stars.
    virtual std::optional<StarScale> starScale() const { return std::nullopt; }
    /// The next move if the computer held every seat.
    virtual Move botMove(BotLevel level) = 0;
    /// How long the state stays on show in a replay.
    virtual std::chrono::nanoseconds moveDuration() const = 0;

signals:
    /// After the subclass's own signals for that move.
    void moved();
    /// The state was replaced, and must be drawn from scratch.
    void rebuilt();
    void finished();
    /// Before the help is given. What it costs is not for the rules to say.
    void helpAsked(recre::Help help);

protected:
    GameModel(const Game& game, const Setup& setup);

    /// Back to the deal.
    virtual void reset() = 0;
    /// Applies and signals a legal move, or returns false. Never called once the game is over.
    virtual bool apply(Move move) = 0;
    /// Whether undo may stop after that many moves. By default a game has no undo.
    virtual bool isDecisionPoint(int /*cursor*/) const { return false; }
    /// Whether playing shows something that would help with the same deal.
    virtual bool hasHiddenCards() const { return false; }

    /// For bots: apart from the game's generator, and different at each move.
    Random botRandom() const;
    /// By winner(): with none, several seats have all drawn.
    Outcome outcomeOf(int seat) const;
    /// A win over another person sets no record.
    bool isLoneWinner(int seat) const { return winner() == seat && setup().personCount() == 1; }

private:
    std::optional<int> decisionBefore() const;

    const Game& m_game;
    Record m_record;
};

} // namespace recre
