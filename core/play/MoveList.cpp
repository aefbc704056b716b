#include "core/play/MoveList.h"

#include "core/play/UserError.h"

namespace recre {

QString MoveList::write(const Game& game, const std::vector<Move>& moves, int seats)
{
    QString text;
    for (auto run = moves.begin(); run != moves.end();) {
        const auto end = std::find_if(run, moves.end(), [run](Move move) { return move != *run; });
        if (!text.isEmpty())
            text += u' ';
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
    const auto isSpace = [](QChar character) { return character.isSpace(); };
    for (const QChar* end = text.begin();;) {
        const QChar* start = std::find_if_not(end, text.end(), isSpace);
        if (start == text.end())
            return moves;
        end = std::find_if(start, text.end(), isSpace);
        const QStringView word(start, end);
        const QChar* star = std::find(start, end, u'*');
        const auto move = game.readMove(QStringView(start, star), seats);
        const qint64 times = star == end ? 1 : QStringView(star + 1, end).toLongLong();
        if (!move || times < 1)
            throw UserError(tr("le coup n° %1, « %2 », est illisible").arg(moves.size() + 1).arg(word.left(20)));
        if (times > Record::maxMoves - std::ssize(moves))
            throw UserError(tr("la partie dépasse la limite de dix millions de coups"));
        moves.insert(moves.end(), times, *move);
    }
}

} // namespace recre
