#include "app/programs/pbrain/Protocol.h"

#include "core/play/UserError.h"

#include <QElapsedTimer>
#include <QStringList>

#include <algorithm>
#include <istream>
#include <ostream>

namespace recre::pbrain {

namespace {

constexpr int minSide = 5;
constexpr int exactlyFiveRule = 1;
constexpr int ownStone = 1;
constexpr int otherStone = 2;

template <std::size_t Count>
std::array<int, Count> numbersIn(const QString& text)
{
    const QStringList fields = text.split(u',');
    std::array<int, Count> numbers{};
    bool valid = fields.size() == Count;
    for (std::size_t i = 0; valid && i < Count; ++i)
        numbers[i] = fields[static_cast<qsizetype>(i)].toInt(&valid);
    if (!valid)
        throw UserError(Protocol::tr("les nombres attendus sont absents ou mal écrits"));
    return numbers;
}

Cell cellIn(const QString& text)
{
    const auto [x, y] = numbersIn<2>(text);
    return {x, y};
}

} // namespace

Protocol::Protocol(std::istream& input, std::ostream& output, std::uint64_t seed)
    : m_input(input), m_output(output), m_random(seed)
{
}

void Protocol::run()
{
    while (const std::optional<QString> line = readLine()) {
        std::optional<QString> reply;
        try {
            reply = answer(line->section(u' ', 0, 0), line->section(u' ', 1));
        } catch (const UserError& error) {
            reply = "ERROR " + error.cause();
        }
        if (reply)
            m_output << reply->toStdString() << '\n' << std::flush;
    }
}

std::optional<QString> Protocol::readLine()
{
    std::string raw;
    while (!m_ended && std::getline(m_input, raw)) {
        const QString line = QString::fromStdString(raw).simplified().toUpper();
        m_ended = line == u"END";
        if (!m_ended && !line.isEmpty())
            return line;
    }
    return std::nullopt;
}

std::optional<QString> Protocol::answer(const QString& command, const QString& argument)
{
    if (command == u"START") {
        const auto [side] = numbersIn<1>(argument);
        return start({side, side});
    }
    if (command == u"RECTSTART") {
        const auto [width, height] = numbersIn<2>(argument);
        return start({width, height});
    }
    if (command == u"RESTART")
        return start(game().size);
    if (command == u"BEGIN")
        return playFrom(game());
    if (command == u"TURN")
        return turn(cellIn(argument));
    if (command == u"BOARD")
        return board();
    if (command == u"TAKEBACK")
        return takeBack(cellIn(argument));
    if (command == u"INFO") {
        inform(argument.section(u' ', 0, 0), argument.section(u' ', 1));
        return std::nullopt;
    }
    if (command == u"ABOUT")
        return QString(R"(name="Recre", version="%1")").arg(QCoreApplication::applicationVersion());
    return "UNKNOWN";
}

QString Protocol::start(GridSize size)
{
    constexpr int maxSide = morpion::Engine::maxSide;
    if (std::min(size.width, size.height) < minSide || std::max(size.width, size.height) > maxSide)
        throw UserError(tr("la grille doit avoir de %1 à %2 cases de côté").arg(minSide).arg(maxSide));
    m_game = {.size = size};
    m_limits.spent = {};
    return "OK";
}

QString Protocol::turn(Cell cell)
{
    morpion::Position position = game();
    position.other.push_back(cell);
    return playFrom(std::move(position));
}

std::optional<QString> Protocol::board()
{
    // Read to the end before refusing anything, or the remaining stones would be taken for commands.
    QStringList stones;
    for (std::optional<QString> line = readLine(); line != "DONE"; line = readLine()) {
        if (!line)
            return std::nullopt;
        stones.append(*line);
    }

    morpion::Position position{.size = game().size};
    for (const QString& stone : stones) {
        const auto [x, y, owner] = numbersIn<3>(stone);
        if (owner != ownStone && owner != otherStone)
            throw UserError(tr("un pion appartient au joueur 1 ou au joueur 2"));
        (owner == ownStone ? position.own : position.other).push_back({x, y});
    }
    return playFrom(std::move(position));
}

QString Protocol::takeBack(Cell cell)
{
    morpion::Position position = game();
    if (std::erase(position.own, cell) + std::erase(position.other, cell) == 0)
        throw UserError(tr("il n’y a pas de pion sur cette case"));
    m_game = std::move(position);
    return "OK";
}

/// Handles INFO. The manager reads no reply to it, so unusable values are ignored.
void Protocol::inform(const QString& key, const QString& value)
{
    bool isNumber = false;
    const std::int64_t number = std::max(value.toLongLong(&isNumber), 0LL);
    if (!isNumber)
        return;
    if (key == u"TIMEOUT_TURN") {
        m_limits.turn = std::chrono::milliseconds(number);
    } else if (key == u"TIME_LEFT") {
        m_limits.timeLeft = std::chrono::milliseconds(number);
        m_limits.spent = {};
    } else if (key == u"MAX_MEMORY" && number != m_limits.memoryBytes) {
        m_limits.memoryBytes = number;
        m_engine = morpion::Engine(m_limits.tableBytes());
    } else if (key == u"RULE") {
        m_exactlyFive = (number & exactlyFiveRule) != 0;
    }
}

QString Protocol::playFrom(morpion::Position position)
{
    QElapsedTimer clock;
    clock.start();
    position.exactlyFive = m_exactlyFive;
    const std::optional<Cell> move =
        m_engine.bestMove(position, {.time = m_limits.thinkingTime(), .seed = m_random.next()});
    m_limits.spent += std::chrono::milliseconds(clock.elapsed());
    if (!move)
        throw UserError(tr("la grille est pleine"));
    position.own.push_back(*move);
    m_game = std::move(position);
    return QString("%1,%2").arg(move->x).arg(move->y);
}

const morpion::Position& Protocol::game() const
{
    if (!m_game)
        throw UserError(tr("aucune partie n’est commencée : envoyez d’abord START"));
    return *m_game;
}

} // namespace recre::pbrain
