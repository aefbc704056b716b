#include "core/sheets/NumberFormat.h"

#include <QDateTime>
#include <QHash>
#include <QLocale>
#include <QRegularExpression>
#include <QTimeZone>

#include <algorithm>
#include <cmath>

namespace recre::sheets {
namespace {

/// Splits a format code's first section into quoted text, escapes, brackets, runs of a letter, numbers and signs.
QStringList tokensOf(const QString& code)
{
    static const QRegularExpression token(
        R"re("[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|([dmyhs])\1*|(?:[#0?]+\\? )?[#0?]+/[#0-9?]+|[#0?][#0?,.]*(?:e[+-]0+)?|.)re",
        QRegularExpression::CaseInsensitiveOption);
    constexpr int longestCode = 255;
    QStringList tokens;
    for (const QRegularExpressionMatch& match : token.globalMatch(code.left(longestCode))) {
        if (match.captured() == ";")
            break;
        tokens << match.captured();
    }
    return tokens;
}

QString literalOf(const QString& token)
{
    if (token.startsWith("[$"))
        return token.sliced(2).chopped(1).section('-', 0, 0);
    if (token.size() > 1 && token.startsWith('"'))
        return token.sliced(1).chopped(1);
    if (token.startsWith('\\'))
        return token.sliced(1);
    return token.size() == 1 ? token : QString();
}

QString generalNumber(double value)
{
    constexpr int digits = 15;
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(value, 'g', digits);
}

/// Formats a fraction by a code such as `# ?/?`, `??/??` or `?/8`.
QString fractionOf(double value, const QString& token)
{
    const QString below = token.section('/', 1);
    const int fixed = below.toInt();
    const double whole = token.contains(' ') ? std::floor(value) : 0;
    const double part = value - whole;
    const auto error = [part](int by) { return std::abs(part - std::round(part * by) / by); };
    const int end = fixed > 0 ? 0 : static_cast<int>(std::pow(10, std::min<qsizetype>(below.size(), 3)));
    int best = std::max(1, fixed);
    for (int by = 2; by < end; ++by)
        best = error(by) < error(best) - 1e-12 ? by : best;
    if (best == 1)
        return generalNumber(std::round(value));
    return (whole > 0 ? generalNumber(whole) + ' ' : QString()) + generalNumber(std::round(part * best)) + '/' +
           QString::number(best);
}

/// Formats a decimal number by a code such as `#,##0.00` or `000`.
QString decimalOf(double value, const QString& token)
{
    const QString digits = token.toLower().section('e', 0, 0);
    const QString decimals = digits.section('.', 1);
    QLocale locale;
    locale.setNumberOptions(digits.contains(',') ? QLocale::DefaultNumberOptions : QLocale::OmitGroupSeparator);
    if (digits.size() < token.size())
        return locale.toString(value, 'E', static_cast<int>(decimals.size()));
    QString text = locale.toString(value, 'f', static_cast<int>(decimals.size()));
    for (qsizetype optional = decimals.size() - decimals.count('0'); optional > 0 && text.endsWith('0'); --optional)
        text.chop(1);
    if (text.endsWith(locale.decimalPoint()))
        text.chop(1);
    const qsizetype missing = digits.section('.', 0, 0).count('0') - text.section(locale.decimalPoint(), 0, 0).size();
    return QString(std::max<qsizetype>(0, missing), '0') + text;
}

QString amountOf(double value, const QStringList& tokens)
{
    const double size = std::abs(value) * (tokens.contains("%") ? 100 : 1);
    QStringList parts;
    int numbers = 0;
    for (const QString& token : tokens) {
        const bool isGeneral = token.toLower() == "general" || token == "@";
        const bool isNumber = isGeneral || QStringView(u"#0?").contains(token.front());
        numbers += isNumber ? 1 : 0;
        parts << (!isNumber             ? literalOf(token)
                  : isGeneral           ? generalNumber(size)
                  : token.contains('/') ? fractionOf(size, token)
                                        : decimalOf(size, token));
    }
    // CodePacker in several groups, as in a telephone number, are not worth laying out.
    return numbers == 1 ? (value < 0 ? "-" : "") + parts.join(QString()) : generalNumber(value);
}

QString dateTimeText(const QDateTime& moment, const QStringList& tokens)
{
    const QLocale locale;
    QString text;
    QChar previous;
    for (qsizetype i = 0; i < tokens.size(); ++i) {
        QString field = tokens[i].toLower();
        if (field == "[h]" || field == "[hh]")
            field = field.sliced(1).chopped(1);
        if (!QStringView(u"dmyhs").contains(field.front())) {
            text += literalOf(tokens[i]);
            continue;
        }
        // The same letter stands for the month and for the minutes.
        const bool isMinutes = previous == 'h' || tokens.value(i + 2).startsWith('s', Qt::CaseInsensitive);
        previous = field.front();
        if (previous == 'y')
            text += QString::number(moment.date().year()).right(field.size() > 2 ? 4 : 2);
        else
            text += locale.toString(moment, previous == 'm' && !isMinutes ? field.toUpper().left(4) : field.left(4));
    }
    return text;
}

} // namespace

QString builtInFormat(int id)
{
    static const QHash<int, QString> codes{{1, "0"},           {2, "0.00"},      {3, "#,##0"},
                                           {4, "#,##0.00"},    {9, "0%"},        {10, "0.00%"},
                                           {11, "0.00E+00"},   {12, "# ?/?"},    {13, "# ?\?/??"},
                                           {14, "dd/mm/yyyy"}, {15, "d-mmm-yy"}, {16, "d-mmm"},
                                           {17, "mmm-yy"},     {18, "h:mm"},     {19, "h:mm:ss"},
                                           {20, "h:mm"},       {21, "h:mm:ss"},  {22, "dd/mm/yyyy h:mm"},
                                           {45, "mm:ss"},      {46, "h:mm:ss"}};
    return codes.value(id);
}

QString formatNumber(double value, const QString& code, QDate epoch)
{
    static const QRegularExpression dateField("(?i)^[dmyhs]");
    constexpr double farthestDay = 3e6;
    constexpr int secondsInADay = 86'400;
    const QStringList tokens = tokensOf(code);
    if (tokens.filter(dateField).isEmpty())
        return amountOf(value, tokens);
    if (!std::isfinite(value) || std::abs(value) > farthestDay)
        return generalNumber(value);
    return dateTimeText(epoch.startOfDay(QTimeZone::utc()).addSecs(std::llround(value * secondsInADay)), tokens);
}

} // namespace recre::sheets
