#pragma once

#include "core/play/Option.h"
#include "core/play/Record.h"

#include <QCoreApplication>

#include <bitset>

namespace recre {

/// Which seats have a boost. Stored in a game's options, where nothing is written if there is none.
class Boosts {
    Q_DECLARE_TR_FUNCTIONS(Boosts)

public:
    static constexpr const char* optionKey = "boosts";

    friend bool operator==(const Boosts&, const Boosts&) = default;

    bool has(int seat) const { return m_seats.test(seat); }
    bool any() const { return m_seats.any(); }
    Boosts with(int seat, bool isBoosted = true) const;
    /// The boosts after everybody moves up one seat, and the first goes last.
    Boosts rotated(int seats) const;
    /// Throws a UserError if a boost is given to an empty seat, or in a one-player game.
    void check(int seats) const;

    /// The boosts' part of a variant key. Names the boosted player types, not seats, so a rematch leaves it unchanged.
    QString key(const std::vector<SeatType>& players) const;
    QString name() const { return any() ? tr("avec coup de pouce") : QString(); }

    static Boosts fromJson(const QJsonObject& options);
    QJsonObject addedTo(QJsonObject options) const;
    /// The entry of this member in Options::describe().
    Option asOption();

private:
    std::bitset<maxSeats> m_seats;
};

} // namespace recre
