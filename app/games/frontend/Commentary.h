#pragma once

#include "app/kit/services/Services.h"
#include "app/kit/theme/Painting.h"
#include "core/play/GameModel.h"

namespace recre {

struct Counter {
    QString value;
    QString unit;

    friend bool operator==(const Counter&, const Counter&) = default;
};

/// What a game shows on a sitter's card.
struct SeatLine {
    /// The score first. With none, the wins of the series take their place.
    std::vector<Counter> counters;
    /// Its mark, its snake or its paddle.
    Drawing badge;
    bool isToMove = false;
    /// It is to move although its last move failed.
    bool playsAgain = false;
    QString detail;
    /// Oldest first. Unset in a game where nothing is taken.
    std::optional<std::vector<Drawing>> winnings;
};

struct Status {
    std::vector<SeatLine> seats;
    /// Shown under the board of a real-time game.
    QString news;
    /// For screen readers: scores and turns, which the others see on the cards. Each is said when it becomes true.
    QStringList spoken;
    /// What to press while a real-time game waits, or who has won its round. It stands before the news.
    QString prompt;
};

struct LegendEntry {
    Drawing picture;
    QString text;
};

/// Which keys the cards show.
enum class Steering : std::uint8_t { None, UpAndDown, FourWays };

/// What does not change during a game.
struct Briefing {
    QString goal;
    std::vector<LegendEntry> legend;
    Steering steering = Steering::None;
};

struct Offer {
    QString label;
    std::function<void()> accept;
};

/// A hint, a lesson or a suggestion. With no text, there is none.
struct Tip {
    QString title;
    QString text;
    std::vector<Offer> offers;
};

struct Ending {
    QString title;
    QString reason;
};

/// Puts a game into words for the stage, and gives its hints.
class Commentary : public QObject {
    Q_OBJECT

public:
    virtual Briefing briefing() const = 0;
    virtual Status status() const = 0;
    /// Once the game is over.
    virtual Ending ending() const = 0;
    const Tip& tip() const { return m_tip; }
    /// By seat.
    void setNames(QStringList names) { m_names = std::move(names); }

    /// Called once the scene has, or has not, been given control.
    virtual void begin() {}
    virtual bool offersHints() const { return false; }
    virtual bool offersSolution() const { return false; }
    /// Only on a person's turn. The game is already marked as assisted.
    virtual void giveHint() {}

signals:
    void statusChanged();
    void tipChanged();
    /// For screen readers: what a move did.
    void happened(const QString& sentence);

protected:
    Commentary(GameModel& model, Services& services) : m_model(model), m_services(services) {}

    Services& services() const { return m_services; }
    void setTip(Tip tip);
    QString nameOf(int seat) const { return m_names.value(seat); }
    Counter clock() const;
    /// Such as « À vous de jouer. » or « L’ordinateur joue… ».
    QString turnText(int seat) const;
    /// « Gagné ! », « Perdu, cette fois », « Match nul » or the winner's name.
    QString summary() const;

private:
    GameModel& m_model;
    Services& m_services;
    Tip m_tip;
    QStringList m_names;
};

} // namespace recre
