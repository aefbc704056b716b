#include "core/sheets/NumberFormat.h"

#include "core/sheets/AmountText.h"

#include <QHash>
#include <QRegularExpression>

#include <cmath>
#include <span>

namespace recre::sheets {
namespace {

struct ChosenSection {
    /// Null if no condition holds.
    const FormatSection* section = nullptr;
    /// Whether the section is for negative numbers only, and so shows their sign in its own way.
    bool writesSign = false;
};

/// Without conditions, sections are for positive numbers, negative numbers and zero, in that order.
ChosenSection sectionFor(double value, std::span<const FormatSection> sections)
{
    using Condition = FormatSection::Condition;
    for (std::size_t index = 0; index < sections.size(); ++index) {
        const bool isLast = index + 1 == sections.size();
        std::optional<Condition> condition = sections[index].condition;
        if (!condition && index == 0 && !isLast)
            condition = Condition{sections.size() == 2 ? ">=" : ">", 0};
        if (!condition && index == 1 && !(isLast && sections.front().condition))
            condition = Condition{"<", 0};
        if (!condition || condition->holds(value))
            return {&sections[index], condition && condition->bound <= 0 && !condition->comparison.contains('>')};
    }
    return {};
}

} // namespace

NumberFormat NumberFormat::builtIn(int id)
{
    // ECMA-376, part 1, 18.8.30. Its dates follow the computer's country, and are given here as in France.
    static const QHash<int, QString> codes{{0, "General"},
                                           {1, "0"},
                                           {2, "0.00"},
                                           {3, "#,##0"},
                                           {4, "#,##0.00"},
                                           {9, "0%"},
                                           {10, "0.00%"},
                                           {11, "0.00E+00"},
                                           {12, "# ?/?"},
                                           {13, "# ?\?/??"},
                                           {14, "dd/mm/yyyy"},
                                           {15, "d-mmm-yy"},
                                           {16, "d-mmm"},
                                           {17, "mmm-yy"},
                                           {18, "h:mm AM/PM"},
                                           {19, "h:mm:ss AM/PM"},
                                           {20, "h:mm"},
                                           {21, "h:mm:ss"},
                                           {22, "dd/mm/yyyy h:mm"},
                                           {37, "#,##0 ;(#,##0)"},
                                           {38, "#,##0 ;(#,##0)"},
                                           {39, "#,##0.00;(#,##0.00)"},
                                           {40, "#,##0.00;(#,##0.00)"},
                                           {45, "mm:ss"},
                                           {46, "[h]:mm:ss"},
                                           {47, "mm:ss.0"},
                                           {48, "##0.0E+0"},
                                           {49, "@"}};
    NumberFormat format(codes.value(id));
    format.m_sections.front().isKnown = codes.contains(id);
    return format;
}

std::optional<QString> NumberFormat::show(double value, DateSystem dates) const
{
    static const QRegularExpression significant("[1-9]");
    std::span<const FormatSection> sections = std::span(m_sections).first(std::min<std::size_t>(m_sections.size(), 3));
    if (sections.size() > 1 && sections.back().has(FormatToken::Kind::Text))
        sections = sections.first(sections.size() - 1);
    const auto [section, writesSign] = sectionFor(value, sections);
    if (section == nullptr || !section->isKnown || !std::isfinite(value))
        return std::nullopt;
    if (section->isDate() && !section->has(FormatToken::Kind::Duration))
        return dateText(value, *section, dates);
    const auto text =
        section->isDate() ? dateText(std::abs(value), *section, dates) : amountText(std::abs(value), *section);
    // A number that is rounded to zero loses its sign.
    return text && value < 0 && !writesSign && text->contains(significant) ? '-' + text->trimmed() : text;
}

QString NumberFormat::show(const QString& text) const
{
    const FormatSection& last = m_sections.back();
    if (m_sections.size() < 4 && !last.has(FormatToken::Kind::Text))
        return text;
    QString shown;
    for (const auto& [kind, literal] : last.tokens)
        shown += kind == FormatToken::Kind::Text || kind == FormatToken::Kind::General ? text : literal;
    return shown;
}

} // namespace recre::sheets
