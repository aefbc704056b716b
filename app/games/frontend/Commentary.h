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

/// What a game shows beside a sitter's face and name.
struct SeatLine {
    /// Empty if the game has none: the wins of the series then take its place.
    QString score;
    /// Its mark, its snake or its paddle.
    Drawing badge;
    /// It is to move, or has won.
    bool standsOut = false;
    QString detail;
};

struct Status {
    std::vector<Counter> counters;
    /// By seat. A game for one may leave it empty.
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

/// Puts a game into words for the side panel, and gives its hints.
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

protected:
    Commentary(GameModel& model, Services& services) : m_model(model), m_services(services) {}

    Services& services() const { return m_services; }
    void setTip(Tip tip);
    QString nameOf(int seat) const { return m_names.value(seat); }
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
    QStringList m_names;
};

} // namespace recre
