#include "core/sheets/DateText.h"

#include <QCalendar>
#include <QDate>

#include <cmath>
#include <ranges>
#include <span>

namespace recre::sheets {
namespace {

struct Moment {
    QDate date;
    QTime time;
    /// The whole duration.
    qint64 seconds = 0;
};

/// The moment, rounded to that many decimals of a second.
Moment momentOf(double days, int decimals, DateSystem system)
{
    constexpr qint64 millisecondsInADay = 86'400'000;
    constexpr int firstOfMarch1900 = 61;
    const qint64 step = std::array{1000, 100, 10, 1}.at(decimals);
    const qint64 milliseconds = std::llround(days * double(millisecondsInADay) / double(step)) * step;
    auto day = static_cast<qint64>(std::floor(double(milliseconds) / double(millisecondsInADay)));
    const QTime time = QTime::fromMSecsSinceStartOfDay(static_cast<int>(milliseconds - day * millisecondsInADay));
    if (system == DateSystem::From1900AsExcel && day > 0 && day < firstOfMarch1900 - 1)
        ++day;
    return {epochOf(system).addDays(day), time, milliseconds / 1000};
}

/// Whether the `m` or `mm` at `index` stands for minutes, as it does after hours or before seconds, and not for a
/// month.
bool isMinutes(const std::vector<FormatToken>& tokens, std::size_t index)
{
    const auto firstLetterIn = [](auto range) {
        const auto found = std::ranges::find_if(range, [](const FormatToken& token) {
            return token.kind == FormatToken::Kind::DateField || token.kind == FormatToken::Kind::Duration;
        });
        return found == range.end() ? QChar() : found->text.front();
    };
    return tokens[index].text.size() <= 2 &&
           (firstLetterIn(std::span(tokens).first(index) | std::views::reverse) == 'h' ||
            firstLetterIn(std::span(tokens).subspan(index + 1)) == 's');
}

QString fieldText(const Moment& moment, const FormatSection& section, std::size_t index)
{
    const auto& [kind, code] = section.tokens[index];
    const QChar letter = code.front();
    const auto padded = [width = std::min<qsizetype>(code.size(), 2)](qint64 number) {
        return QString::number(number).rightJustified(width, '0');
    };
    if (kind == FormatToken::Kind::Duration)
        return padded(moment.seconds / (letter == 'h' ? 3600 : letter == 'm' ? 60 : 1));
    if (letter == 'h')
        return padded(section.has(FormatToken::Kind::AmPm) ? (moment.time.hour() + 11) % 12 + 1 : moment.time.hour());
    if (letter == 's')
        return padded(moment.time.second());
    if (letter == 'm' && isMinutes(section.tokens, index))
        return padded(moment.time.minute());

    // Calc gives the dates of history as they were written, in the Julian calendar.
    const QCalendar calendar(moment.date < QDate(1582, 10, 15) ? QCalendar::System::Julian
                                                               : QCalendar::System::Gregorian);
    const QCalendar::YearMonthDay date = calendar.partsFromDate(moment.date);
    const QLocale::FormatType length = code.size() == 3 ? QLocale::ShortFormat : QLocale::LongFormat;
    if (letter == 'y')
        return code.size() > 2 ? QString::number(date.year) : QString::number(date.year % 100).rightJustified(2, '0');
    if (code.size() <= 2)
        return padded(letter == 'd' ? date.day : date.month);
    if (letter == 'd')
        return section.locale.dayName(moment.date.dayOfWeek(), length);
    const QString month = section.locale.monthName(date.month, length);
    return code.size() == 5 ? month.left(1).toUpper() : month;
}

} // namespace

QDate epochOf(DateSystem system)
{
    return system == DateSystem::From1904 ? QDate(1904, 1, 1) : QDate(1899, 12, 30);
}

std::optional<QString> dateText(double days, const FormatSection& section, DateSystem system)
{
    using enum FormatToken::Kind;
    constexpr double farthestDay = 3e6;
    const std::vector<FormatToken>& tokens = section.tokens;
    const auto decimals = static_cast<int>(std::ranges::count(tokens, Digit, &FormatToken::kind));
    if (std::abs(days) > farthestDay || decimals > 3 || (decimals > 0 && !section.has(Point)))
        return std::nullopt;
    const Moment moment = momentOf(days, decimals, system);

    QString text;
    int decimal = 0;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const auto& [kind, code] = tokens[index];
        if (kind == DateField || kind == Duration)
            text += fieldText(moment, section, index);
        else if (kind == AmPm)
            text += code.section('/', moment.time.hour() / 12, moment.time.hour() / 12);
        else if (kind == Digit)
            text += moment.time.toString("zzz").at(decimal++);
        else if (kind == Point && index + 1 < tokens.size() && tokens[index + 1].kind == Digit)
            text += QLocale().decimalPoint();
        else
            text += code;
    }
    return text;
}

} // namespace recre::sheets
