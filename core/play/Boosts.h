#pragma once

#include "core/play/Digits.h"
#include "core/play/Record.h"

#include <QCoreApplication>

#include <bitset>

namespace recre {

/// Which seats have a boost. It is part of a game's options, and leaves no trace in them while there is none.
class Boosts {
    Q_DECLARE_TR_FUNCTIONS(Boosts)

public:
    static constexpr const char* option = "boosts";

    friend bool operator==(const Boosts&, const Boosts&) = default;

    bool has(int seat) const { return m_seats.test(seat); }
    bool any() const { return m_seats.any(); }
    Boosts with(int seat, bool isBoosted = true) const;
    /// Everybody moves up one seat, and the first goes last.
    Boosts rotated(int seats) const;
    /// Throws a UserError if one goes to an empty seat, or to somebody alone.
    void check(int seats) const;

    /// For a variant. It says what kinds of player have one and not where they sit, so a rematch leaves it as it is.
    QString key(const std::vector<SeatType>& players) const;
    QString name() const { return any() ? tr("avec coup de pouce") : QString(); }

    static Boosts fromJson(const QJsonObject& options);
    QJsonObject addedTo(QJsonObject options) const;
    static Boosts take(Digits& digits);
    void put(Digits& digits) const { digits.put(m_seats.to_ulong(), codeChoices); }

private:
    static constexpr int codeChoices = 1 << maxSeats;

    std::bitset<maxSeats> m_seats;
};

} // namespace recre
