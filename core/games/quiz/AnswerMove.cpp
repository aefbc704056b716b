#include "core/games/quiz/AnswerMove.h"

#include <QHash>

#include <mutex>

namespace recre::quiz {
namespace {

constexpr int firstAnswerRow = 0x4000;
constexpr int numbersInARow = 0x10000;

struct AnswerTable {
    std::mutex mutex;
    QStringList texts;
    QHash<QString, int> numbers;
};

AnswerTable& answerTable()
{
    static AnswerTable table;
    return table;
}

} // namespace

Move moveOf(const QString& answer)
{
    AnswerTable& table = answerTable();
    const std::scoped_lock lock(table.mutex);
    const int number = table.numbers.value(answer, static_cast<int>(table.texts.size()));
    if (number == table.texts.size()) {
        table.numbers[answer] = number;
        table.texts << answer;
    }
    return Move(Cell{number % numbersInARow, firstAnswerRow + number / numbersInARow});
}

std::optional<QString> answerOf(Move move)
{
    AnswerTable& table = answerTable();
    const std::scoped_lock lock(table.mutex);
    const qint64 number = qint64{move.cell().y - firstAnswerRow} * numbersInARow + move.cell().x;
    return number >= 0 && number < table.texts.size() ? std::optional(table.texts.at(number)) : std::nullopt;
}

} // namespace recre::quiz
