#pragma once

#include "core/play/Game.h"
#include "core/play/TickModel.h"
#include "core/play/TurnModel.h"

// The smallest games on which the shared machinery can be tried.
namespace recre::toy {

inline constexpr int length = 6;

const Game& game();

/// Any cell of the top row is legal, and the game ends after `length` moves. The state is the row of their columns.
template <typename Base>
class Toy : public Base {
public:
    explicit Toy(const std::vector<SeatType>& players = {SeatType{}})
        : Base(game(), {.game = "toy", .players = players})
    {
    }

    bool isOver() const override { return m_played.size() == length; }
    std::optional<int> winner() const override { return std::nullopt; }
    std::vector<int> scores() const override { return {}; }
    QStringList rows() const override { return {m_played}; }
    Performance performance(int /*seat*/) const override { return {}; }
    std::chrono::nanoseconds moveDuration() const override { return pace; }

    std::chrono::milliseconds pace{100};

protected:
    void reset() override { m_played.clear(); }

    bool apply(Move move) override
    {
        if (move.cell().y != 0)
            return false;
        m_played += QString::number(move.cell().x % 10);
        return true;
    }

private:
    QString m_played;
};

class Turns : public Toy<TurnModel> {
public:
    using Toy::Toy;

    int seatToMove() const override { return cursor() % setup().seatCount(); }
    BotTask think(BotLevel /*level*/) const override { return botTask; }

    BotTask botTask = [](const Cancellation&) { return Move({9, 0}); };

protected:
    bool isDecisionPoint(int cursor) const override { return player(cursor % setup().seatCount()).isPerson(); }
};

class Ticks : public Toy<TickModel> {
public:
    using Toy::Toy;

    Input botInput(int /*seat*/, BotLevel /*level*/) override { return Input{9}; }
};

class ToyGame : public Game {
public:
    ToyGame() : Game({.id = "toy", .title = "Toy", .maxSeats = 2, .hasBot = true}) {}

    Variant ordinaryVariant(const Setup& /*setup*/) const override { return {}; }

protected:
    std::unique_ptr<GameModel> createModel(const Setup& setup) const override
    {
        return std::make_unique<Turns>(setup.players);
    }
};

inline const Game& game()
{
    static const ToyGame instance;
    return instance;
}

inline void play(GameModel& model, std::initializer_list<int> columns)
{
    for (const int x : columns)
        model.play(Move({x, 0}));
}

inline QString played(const GameModel& model)
{
    return model.rows().front();
}

} // namespace recre::toy
