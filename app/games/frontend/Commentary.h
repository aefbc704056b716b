#pragma once

#include "app/kit/input/Keycaps.h"
#include "app/kit/services/Services.h"
#include "app/kit/theme/Painting.h"
#include "core/play/GameModel.h"

namespace recre {

struct Counter {
    QString label;
    QString value;
};

struct SeatLine {
    QString name;
    QString score;
    /// Its mark, its snake or its paddle.
    Drawing badge;
    /// It is to move, or has won.
    bool standsOut = false;
};

struct Status {
    std::vector<Counter> counters;
    std::vector<SeatLine> seats;
    /// What has just happened and whose turn it is. Screen readers are told when it changes.
    QString news;
    QString note;
    /// For screen readers alone: what the others see on the board.
    QString spoken;
};

struct LegendEntry {
    Drawing picture;
    QString text;
};

/// What does not change during a game.
struct Briefing {
    QString goal;
    std::vector<LegendEntry> legend;
    std::vector<KeyCluster> keys;
    QString keysNote;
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
    /// The next level, if this one leads to another.
    std::optional<Setup> sequel;
    QString sequelLabel;
};

/// The results of the games played in a row with the same variant and players.
struct Series {
    std::array<int, maxSeats> wins{};
    int draws = 0;
};

/// Puts a game into words for the side panel, and gives its hints.
class Commentary : public QObject {
    Q_OBJECT

public:
    virtual Briefing briefing() const = 0;
    virtual Status status(const Series& series) const = 0;
    /// Once the game is over.
    virtual Ending ending() const = 0;
    const Tip& tip() const { return m_tip; }

    /// Called once the scene has, or has not, been given control.
    virtual void begin() {}
    virtual bool offersHints() const { return false; }
    virtual bool offersSolution() const { return false; }
    /// Only on a person's turn. The game is already marked as assisted.
    virtual void giveHint() {}

signals:
    void statusChanged();
    void tipChanged();

protected:
    Commentary(GameModel& model, Services& services) : m_model(model), m_services(services) {}

    Services& services() const { return m_services; }
    void setTip(Tip tip);
    QString nameOf(int seat) const;
    /// A picture for the seat: the profile's own for the first person.
    QString avatarOf(int seat) const;
    Counter clock() const;
    /// Such as « À vous de jouer. » or « L’ordinateur joue… ».
    QString turnText(int seat) const;
    /// « Gagné ! », « Perdu », « Match nul » or the winner's name.
    QString verdict() const;
    /// A puzzle's goal, with the keys of its cursor.
    Briefing puzzleBriefing(const QString& goal) const;
    std::vector<KeyCluster> personsKeys(bool verticalOnly) const;

private:
    GameModel& m_model;
    Services& m_services;
    Tip m_tip;
};

/// « Vous » for a person alone with the computer; among several, the profile's name and then « Joueur 2 ».
QString seatName(const Setup& setup, int seat, const QString& profileName);

} // namespace recre
