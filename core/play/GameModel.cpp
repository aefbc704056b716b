#include "core/play/GameModel.h"

#include "core/play/Refusal.h"

namespace recre {

GameModel::GameModel(const Game& game, const Setup& setup) : m_game(game), m_record{.setup = setup} {}

std::optional<Move> GameModel::lastMove() const
{
    return cursor() > 0 ? std::optional(m_record.moves[cursor() - 1]) : std::nullopt;
}

bool GameModel::play(Move move)
{
    if (isOver() || cursor() >= Record::maxMoves || !apply(move))
        return false;
    m_record.moves.resize(cursor());
    m_record.moves.push_back(move);
    ++m_record.cursor;
    emit moved();
    if (isOver())
        emit finished();
    return true;
}

void GameModel::replayNext()
{
    if (!canRedo())
        return;
    apply(m_record.moves[cursor()]);
    ++m_record.cursor;
    emit moved();
}

void GameModel::seek(int cursor)
{
    cursor = std::clamp(cursor, 0, moveCount());
    {
        const QSignalBlocker silence(this);
        if (cursor < m_record.cursor) {
            reset();
            m_record.cursor = 0;
        }
        while (m_record.cursor < cursor)
            apply(m_record.moves[m_record.cursor++]);
    }
    emit rebuilt();
}

void GameModel::restore(const Record& record)
{
    Q_ASSERT(record.setup == setup() && moveCount() == 0);
    {
        const QSignalBlocker silence(this);
        for (std::size_t i = 0; i < record.moves.size(); ++i) {
            if (isOver() || !apply(record.moves[i]))
                throw Refusal(tr("le coup n° %1 est contraire aux règles").arg(i + 1));
        }
    }
    m_record = record;
    m_record.cursor = moveCount();
    seek(record.cursor);
}

Record GameModel::restarted() const
{
    const bool revealed = m_record.revealed || (hasHiddenCards() && moveCount() > 0);
    return {.setup = setup(), .assisted = revealed, .revealed = revealed};
}

void GameModel::undo()
{
    if (const auto decision = decisionBefore()) {
        m_record.assisted = true;
        seek(*decision);
    }
}

void GameModel::redo()
{
    if (!canRedo())
        return;
    int decision = cursor() + 1;
    while (decision < moveCount() && !isDecisionPoint(decision))
        ++decision;
    seek(decision);
}

void GameModel::markHinted()
{
    m_record.assisted = true;
    m_record.revealed = true;
    emit assistanceChanged();
}

Random GameModel::botRandom() const
{
    return Random(Random(~setup().seed).next() + cursor()).fork();
}

std::optional<int> GameModel::decisionBefore() const
{
    // A person decides at least once in a round of the table, which spares a real-time game a long search.
    for (int earlier = cursor() - 1; earlier >= std::max(0, cursor() - maxSeats); --earlier) {
        if (isDecisionPoint(earlier))
            return earlier;
    }
    return std::nullopt;
}

} // namespace recre
