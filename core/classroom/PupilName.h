#pragma once

#include <QStringList>

#include <optional>

#include "core/sheets/CleanWord.h"

namespace recre {

/// A pupil's name in a class list.
struct PupilName {
    enum class Order : std::uint8_t { GivenFirst, FamilyFirst };

    QString given;
    /// May be empty.
    QString family;

    friend bool operator==(const PupilName&, const PupilName&) = default;

    /// « Prénom Nom ».
    QString full() const { return (given + ' ' + family).trimmed(); }
    /// Equal for two spellings that differ only in the order of their words, letter case, accents and punctuation.
    QString key() const;

    /// Splits « MARTIN Léa », « Léa MARTIN » or « Martin, Léa ». Empty if neither capitals nor a comma tell how.
    static std::optional<std::pair<PupilName, Order>> splitIfClear(const QString& text);
    /// Splits a name whose order is known. The first name is then taken to be one word.
    static PupilName split(const QString& text, Order order);
};

/// Whether a word is written in capitals, as « MARTIN », « d’ARC » and « M. » are.
bool isInCapitals(const QString& word);

} // namespace recre
