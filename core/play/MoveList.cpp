#include "core/play/MoveList.h"

#include "core/play/Refusal.h"

#include <QStringTokenizer>

namespace recre {

QString MoveList::write(const Game& game, const std::vector<Move>& moves, int seats)
{
    QString text;
    for (auto run = moves.begin(); run != moves.end();) {
        const auto end = std::find_if(run, moves.end(), [run](Move move) { return move != *run; });
        if (!text.isEmpty())
            text += ' ';
        text += game.writeMove(*run, seats);
        if (end - run > 1)
            text += '*' + QString::number(end - run);
        run = end;
    }
    return text;
}

std::vector<Move> MoveList::read(const Game& game, const QString& text, int seats)
{
    std::vector<Move> moves;
    for (const QStringView word : qTokenize(text.simplified(), u' ', Qt::SkipEmptyParts)) {
        const qsizetype star = word.indexOf('*');
        const auto move = game.readMove(star < 0 ? word : word.left(star), seats);
        const qint64 times = star < 0 ? 1 : word.mid(star + 1).toLongLong();
        if (!move || times < 1)
            throw Refusal(tr("le coup n° %1, « %2 », est illisible").arg(moves.size() + 1).arg(word.left(20)));
        if (times > Record::maxMoves - std::ssize(moves))
            throw Refusal(tr("la partie dépasse la limite de dix millions de coups"));
        moves.insert(moves.end(), times, *move);
    }
    return moves;
}

} // namespace recre
