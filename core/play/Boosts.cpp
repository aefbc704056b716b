#include "core/play/Boosts.h"

#include "core/play/JsonFields.h"
#include "core/play/UserError.h"

namespace recre {

Boosts Boosts::with(int seat, bool isBoosted) const
{
    Boosts boosts = *this;
    boosts.m_seats.set(seat, isBoosted);
    return boosts;
}

Boosts Boosts::rotated(int seats) const
{
    Boosts boosts;
    boosts.m_seats = m_seats >> 1;
    return boosts.with(seats - 1, has(0));
}

void Boosts::check(int seats) const
{
    if (any() && seats == 1)
        throw UserError(tr("un coup de pouce ne se donne que dans une partie à plusieurs"));
    if ((m_seats >> seats).any())
        throw UserError(tr("un coup de pouce est donné à une place vide"));
}

QString Boosts::key(const std::vector<SeatType>& players) const
{
    QStringList ids;
    for (int seat = 0; const SeatType player : players) {
        if (has(seat++))
            ids << playerId(player);
    }
    ids.sort();
    return any() ? "boost-" + ids.join('-') : QString();
}

Boosts Boosts::fromJson(const QJsonObject& options)
{
    Boosts boosts;
    if (!options.contains(optionKey))
        return boosts;
    for (const auto& value : JsonFields(options).array(optionKey)) {
        const int seat = value.toInt(-1);
        if (seat < 0 || seat >= maxSeats)
            throw UserError(tr("« %1 » attend des numéros de place, de 0 à %2").arg(optionKey).arg(maxSeats - 1));
        boosts.m_seats.set(seat);
    }
    return boosts;
}

QJsonObject Boosts::addedTo(QJsonObject options) const
{
    QJsonArray seats;
    for (int seat = 0; seat < maxSeats; ++seat) {
        if (has(seat))
            seats.append(seat);
    }
    options.insert(optionKey, any() ? QJsonValue(seats) : QJsonValue::Undefined);
    return options;
}

Option Boosts::asOption()
{
    constexpr int choices = 1 << maxSeats;
    return {optionKey, [this](const JsonFields& fields) { *this = fromJson(fields.json()); },
            [this](QJsonObject& json) { json = addedTo(json); },
            [this](CodePacker& digits) {
                digits.put(m_seats.to_ulong(), choices);
                return true;
            },
            [this](CodePacker& digits) { m_seats = digits.take(choices); }};
}

} // namespace recre
