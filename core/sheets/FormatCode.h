#pragma once

#include <QLocale>

#include <optional>
#include <vector>

namespace recre::sheets {

/// One element of a spreadsheet's number format, such as `0`, `%`, `mmm` or a literal text.
struct FormatToken {
    enum class Kind : std::uint8_t {
        Literal,
        Digit,
        Point,
        Comma,
        Percent,
        Exponent,
        Slash,
        General,
        Text,
        DateField,
        Duration,
        AmPm
    };

    Kind kind = Kind::Literal;
    QString text;
};

/// The part of a format code between two semicolons, as ECMA-376, part 1, 18.8.31 defines it.
struct FormatSection {
    /// A test such as `[>=100]`.
    struct Condition {
        QString comparison;
        double bound = 0;

        bool holds(double value) const;
    };

    std::vector<FormatToken> tokens;
    std::optional<Condition> condition;
    /// The language of the names of months and days.
    QLocale locale;
    /// False if the section asks for something else, such as another calendar or other numerals.
    bool isKnown = true;

    bool has(FormatToken::Kind kind) const;
    bool isDate() const { return has(FormatToken::Kind::DateField) || has(FormatToken::Kind::Duration); }
};

/// Never empty.
std::vector<FormatSection> parseFormatCode(const QString& code);

} // namespace recre::sheets
