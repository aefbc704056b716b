#include "core/sheets/FormatCode.h"

#include <QHash>
#include <QRegularExpression>

namespace recre::sheets {
namespace {

/// The locale that a Windows language id or a language tag stands for. Empty for another calendar or other numerals.
std::optional<QLocale> localeOf(const QString& id)
{
    static const QHash<uint, QLocale::Language> languages{
        {0x07, QLocale::German},  {0x09, QLocale::English}, {0x0A, QLocale::Spanish},   {0x0C, QLocale::French},
        {0x10, QLocale::Italian}, {0x13, QLocale::Dutch},   {0x16, QLocale::Portuguese}};
    constexpr uint languageBits = 0x3FF;
    constexpr uint gregorianInWesternDigits = 0x0101FFFF;
    bool isNumber = false;
    const uint number = id.toUInt(&isNumber, 16);
    if (!isNumber)
        return id.contains(',') || QLocale(id) == QLocale::c() ? std::nullopt : std::optional(QLocale(id));
    const bool isKnown = languages.contains(number & languageBits) && (number & ~gregorianInWesternDigits) == 0;
    return isKnown ? std::optional(QLocale(languages[number & languageBits])) : std::nullopt;
}

void readBrackets(const QString& text, FormatSection& section)
{
    static const QRegularExpression condition(R"(\A([<>=]{1,2})(.+))");
    static const QRegularExpression duration(R"((?i)\A(?:h+|m+|s+)\z)");
    static const QRegularExpression colour(R"((?i)\A(?:black|blue|cyan|green|magenta|red|white|yellow|color ?\d+)\z)");
    if (const QRegularExpressionMatch match = condition.match(text); match.hasMatch()) {
        section.condition = {match.captured(1), match.captured(2).toDouble()};
    } else if (text.contains(duration)) {
        section.tokens.push_back({FormatToken::Kind::Duration, text.toLower()});
    } else if (const QString currency = text.mid(1).section('-', 0, 0); text.startsWith('$') && !currency.isEmpty()) {
        section.tokens.push_back({FormatToken::Kind::Literal, currency});
    } else if (const auto locale = text.startsWith("$-") ? localeOf(text.sliced(2)) : std::nullopt) {
        section.locale = *locale;
    } else if (!text.contains(colour)) {
        section.isKnown = false;
    }
}

/// Empty for the letters of eras, quarters and weeks.
std::optional<FormatToken> tokenOf(const QString& text)
{
    using enum FormatToken::Kind;
    static const QHash<QString, FormatToken::Kind> kinds{
        {"0", Digit},   {"#", Digit},     {"?", Digit},     {".", Point}, {",", Comma},
        {"%", Percent}, {"e+", Exponent}, {"e-", Exponent}, {"/", Slash}, {"general", General},
        {"@", Text},    {"am/pm", AmPm},  {"a/p", AmPm}};
    const QString lower = text.toLower();
    if (kinds.contains(lower))
        return FormatToken{kinds[lower], text};
    if (QStringView(u"dmyhs").contains(lower.front()))
        return FormatToken{DateField, lower};
    if (text.size() == 1)
        return QStringView(u"abegnqrw").contains(lower.front()) ? std::nullopt
                                                                : std::optional(FormatToken{Literal, text});
    if (text.front() == '"')
        return FormatToken{Literal, text.sliced(1).chopped(1)};
    // `_` leaves the room of a character, and `*` fills the cell with it.
    return FormatToken{Literal, text.front() == '\\' ? text.sliced(1) : text.front() == '_' ? " " : ""};
}

} // namespace

bool FormatSection::Condition::holds(double value) const
{
    return comparison.contains(value < bound ? '<' : value > bound ? '>' : '=');
}

bool FormatSection::has(FormatToken::Kind kind) const
{
    return std::ranges::count(tokens, kind, &FormatToken::kind) > 0;
}

std::vector<FormatSection> parseFormatCode(const QString& code)
{
    static const QRegularExpression element(R"re("[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|a/p|e[+-]|([dmyhs])\1*|.)re",
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression systemFormat(R"(\[\$-(?:(f800|x-sysdate)|f400|x-systime)\])",
                                                 QRegularExpression::CaseInsensitiveOption);
    constexpr int longestCode = 255;
    if (code.size() > longestCode)
        return {{.isKnown = false}};
    // These stand for the formats of the computer that shows the file, whatever the rest of the code.
    if (const QRegularExpressionMatch match = systemFormat.match(code); match.hasMatch())
        return parseFormatCode(match.capturedLength(1) > 0 ? QLocale().dateFormat().toLower() : "hh:mm:ss");

    std::vector<FormatSection> sections(1);
    for (const QRegularExpressionMatch& match : element.globalMatch(code.isEmpty() ? "General" : code)) {
        const QString text = match.captured();
        if (text == ";")
            sections.emplace_back();
        else if (text.startsWith('[') && text.size() > 1)
            readBrackets(text.sliced(1).chopped(1), sections.back());
        else if (const auto token = tokenOf(text))
            sections.back().tokens.push_back(*token);
        else
            sections.back().isKnown = false;
    }
    return sections;
}

} // namespace recre::sheets
