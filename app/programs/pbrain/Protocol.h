#pragma once

#include "app/programs/pbrain/Limits.h"
#include "core/games/morpion/bot/engine/Engine.h"
#include "core/play/Random.h"

#include <QCoreApplication>
#include <QString>

#include <iosfwd>

namespace recre::pbrain {

/// The main loop of pbrain-recre: speaks the Gomocup protocol with a tournament manager. A refused command leaves the
/// game as it was.
class Protocol {
    Q_DECLARE_TR_FUNCTIONS(Protocol)

public:
    Protocol(std::istream& input, std::ostream& output, std::uint64_t seed);

    /// Answers each command, until END or the end of the input.
    void run();

    const Limits& limits() const { return m_limits; }

private:
    /// The next non-empty line, in capitals and with single spaces; nothing after END or the end of the input.
    std::optional<QString> readLine();
    /// Runs a command and returns its reply, or nothing for a command that has none.
    std::optional<QString> answer(const QString& command, const QString& argument);

    QString start(GridSize size);
    QString turn(Cell cell);
    std::optional<QString> board();
    QString takeBack(Cell cell);
    void inform(const QString& key, const QString& value);
    QString playFrom(morpion::Position position);
    const morpion::Position& game() const;

    std::istream& m_input;
    std::ostream& m_output;
    Random m_random;
    Limits m_limits;
    morpion::Engine m_engine;
    std::optional<morpion::Position> m_game;
    bool m_exactlyFive = false;
    bool m_ended = false;
};

} // namespace recre::pbrain
