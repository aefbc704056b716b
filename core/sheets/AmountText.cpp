#include "core/sheets/AmountText.h"

#include <cmath>
#include <ranges>
#include <span>

namespace recre::sheets {
namespace {

using TokenKind = FormatToken::Kind;
using Tokens = std::span<const FormatToken>;

/// The precision of a spreadsheet.
constexpr int significantDigits = 15;

/// The index of the first token of that kind, or else the number of tokens.
std::size_t indexOf(Tokens tokens, TokenKind kind)
{
    return std::ranges::find(tokens, kind, &FormatToken::kind) - tokens.begin();
}

int digitCount(Tokens tokens)
{
    return static_cast<int>(std::ranges::count(tokens, TokenKind::Digit, &FormatToken::kind));
}

int exponentOf(double value)
{
    return QString::number(value, 'e', significantDigits - 1).section('e', 1).toInt();
}

/// The digits of `value` × 10^`shift`, rounded to a whole number; none for zero. The rounding is done on decimal
/// digits, as a spreadsheet does it: in binary, 2.675 is a little less, and would give 2.67.
QString roundedDigits(double value, int shift)
{
    const QString digits = QString::number(value, 'e', significantDigits - 1).remove('.').left(significantDigits);
    const int kept = exponentOf(value) + 1 + shift;
    if (value == 0 || kept < 0)
        return {};
    if (kept >= significantDigits)
        return digits.leftJustified(kept, '0');
    const qint64 rounded = digits.left(kept).toLongLong() + (digits[kept] >= '5' ? 1 : 0);
    return rounded == 0 ? QString() : QString::number(rounded);
}

/// The power of ten by which a format scales: each `%` multiplies by 100, and each comma after the digits divides by
/// 1,000.
int shiftOf(Tokens tokens)
{
    int shift = 2 * static_cast<int>(std::ranges::count(tokens, TokenKind::Percent, &FormatToken::kind));
    int commas = 0;
    for (bool followsDigit = false; const FormatToken& token : tokens) {
        commas = token.kind == TokenKind::Digit ? 0 : commas + (followsDigit && token.kind == TokenKind::Comma ? 1 : 0);
        followsDigit = token.kind == TokenKind::Digit || (followsDigit && token.kind == TokenKind::Comma);
    }
    return shift - 3 * commas;
}

/// Lays digits over placeholders from the right. The first placeholder takes all that are left.
QString wholePart(QString digits, Tokens tokens)
{
    const auto isGrouping = [](const FormatToken& token, const FormatToken& next) {
        return token.kind == TokenKind::Comma && next.kind == TokenKind::Digit;
    };
    const bool isGrouped = std::ranges::adjacent_find(tokens, isGrouping) != tokens.end();
    QString text;
    int written = 0;
    const auto write = [&](QChar digit) {
        text.prepend(digit + (isGrouped && written > 0 && written % 3 == 0 ? QLocale().groupSeparator() : QString()));
        ++written;
    };
    int placeholders = digitCount(tokens);
    if (placeholders == 0)
        text = digits;
    for (const auto& [kind, literal] : tokens | std::views::reverse) {
        if (kind != TokenKind::Digit) {
            text.prepend(kind == TokenKind::Comma ? QString() : literal);
            continue;
        }
        if (digits.isEmpty() && literal == "0")
            write('0');
        for (qsizetype count = --placeholders == 0 ? digits.size() : 1; count > 0 && !digits.isEmpty(); --count) {
            write(digits.back());
            digits.chop(1);
        }
    }
    return text;
}

QString decimalText(double value, int shift, Tokens tokens)
{
    const std::size_t point = indexOf(tokens, TokenKind::Point);
    const Tokens after = tokens.subspan(std::min(point + 1, tokens.size()));
    const int places = digitCount(after);
    const QString digits = roundedDigits(value, shift + places).rightJustified(places, '0');
    QString decimals = digits.right(places);
    while (decimals.endsWith('0'))
        decimals.chop(1);

    QString end;
    bool hasDecimals = false;
    for (int place = 0; const auto& [kind, literal] : after) {
        if (kind == TokenKind::Digit && (place < decimals.size() || literal == "0")) {
            end += place < decimals.size() ? decimals[place] : QChar('0');
            hasDecimals = true;
        } else if (kind != TokenKind::Digit && kind != TokenKind::Comma) {
            end += literal;
        }
        place += kind == TokenKind::Digit ? 1 : 0;
    }
    return wholePart(digits.chopped(places), tokens.first(point)) +
           (hasDecimals ? QLocale().decimalPoint() : QString()) + end;
}

/// `exponentPart` begins with the token of the exponent's sign.
QString scientificText(double value, Tokens mantissa, Tokens exponentPart)
{
    const std::size_t point = indexOf(mantissa, TokenKind::Point);
    const int width = std::max(1, digitCount(mantissa.first(point)));
    const int places = digitCount(mantissa.subspan(point));
    // With several digits before the point, as in `##0.0E+0`, the exponent is a multiple of their number.
    int exponent = width * static_cast<int>(std::floor(exponentOf(value) / double(width)));
    if (roundedDigits(value, places - exponent).size() > width + places)
        exponent += width;
    const QString letter = exponentPart.front().text;
    const QString sign = exponent < 0 ? "-" : letter.endsWith('+') ? "+" : "";
    return decimalText(value, -exponent, mantissa) + letter.front() + sign +
           wholePart(QString::number(std::abs(exponent)), exponentPart.subspan(1));
}

/// The denominator up to `largest` with which a fraction is closest to `value`.
int bestDenominator(double value, int largest)
{
    const auto error = [value](int denominator) {
        return std::abs(value - std::round(value * denominator) / denominator);
    };
    int best = 1;
    for (int denominator = 2; denominator <= largest && error(best) > 1e-12; ++denominator)
        best = error(denominator) < error(best) - 1e-12 ? denominator : best;
    return best;
}

std::optional<QString> fractionText(double value, Tokens above, Tokens below)
{
    constexpr int mostDigits = 3;
    Tokens before = above;
    while (!before.empty() && before.back().kind == TokenKind::Digit)
        before = before.first(before.size() - 1);
    QString pattern;
    for (; !below.empty() && (below.front().kind == TokenKind::Digit || below.front().text.toInt() > 0);
         below = below.subspan(1))
        pattern += below.front().text;
    const int fixed = pattern.toInt();
    if (before.size() == above.size() || pattern.isEmpty() || (fixed == 0 && pattern.size() > mostDigits) ||
        digitCount(below) > 0 || value > 1e9)
        return std::nullopt;

    const qint64 denominator = fixed > 0 ? fixed : bestDenominator(value, QString(pattern.size(), '9').toInt());
    const qint64 parts = std::llround(value * double(denominator));
    const bool hasWhole = digitCount(before) > 0;
    const qint64 numerator = hasWhole ? parts % denominator : parts;
    const bool isWhole = hasWhole && numerator == 0;
    const qint64 whole = hasWhole ? parts / denominator : 0;
    return wholePart(whole > 0 || isWhole ? QString::number(whole) : QString(), before) +
           (isWhole ? QString() : QString("%1/%2").arg(numerator).arg(denominator)) + wholePart({}, below);
}

} // namespace

QString plainNumber(double value)
{
    constexpr double smallestWrittenOut = 1e-9;
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    const double rounded = QString::number(value, 'g', significantDigits).toDouble();
    if (rounded == 0)
        return QStringLiteral("0");
    const bool isWrittenOut = std::abs(rounded) >= smallestWrittenOut && std::abs(rounded) < 1;
    return isWrittenOut ? locale.toString(rounded, 'f', QLocale::FloatingPointShortest)
                        : locale.toString(value, 'G', significantDigits);
}

std::optional<QString> amountText(double value, const FormatSection& section)
{
    const Tokens tokens = section.tokens;
    if (!section.has(TokenKind::Digit)) {
        QString text;
        for (const auto& [kind, literal] : tokens)
            text += kind == TokenKind::General || kind == TokenKind::Text ? plainNumber(value) : literal;
        return text;
    }
    if (section.has(TokenKind::General) || section.has(TokenKind::Text))
        return std::nullopt;
    if (const std::size_t slash = indexOf(tokens, TokenKind::Slash); slash < tokens.size())
        return fractionText(value, tokens.first(slash), tokens.subspan(slash + 1));
    if (const std::size_t exponent = indexOf(tokens, TokenKind::Exponent); exponent < tokens.size())
        return scientificText(value, tokens.first(exponent), tokens.subspan(exponent));
    return decimalText(value, shiftOf(tokens), tokens);
}

} // namespace recre::sheets
