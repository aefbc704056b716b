#include "core/games/snake/level/LooseValue.h"

#include "core/play/UserError.h"

#include <QCoreApplication>

#include <charconv>
#include <cmath>

namespace recre::snake {
namespace {

constexpr double largest = 1e9;
constexpr int longestNumber = 64;

/// The character of the escape that `text` starts with, just after its backslash, and how long that escape is.
std::optional<std::pair<QChar, int>> unescape(QStringView text)
{
    constexpr QStringView escapes = u"\"\\/'bfnrt";
    constexpr QStringView meanings = u"\"\\/'\b\f\n\r\t";
    if (const qsizetype index = escapes.indexOf(text.front()); index >= 0)
        return std::pair(meanings[index], 1);
    bool isCode = text.front() == 'u' && text.size() >= 5;
    const char16_t code = isCode ? text.sliced(1, 4).toUShort(&isCode, 16) : u'\0';
    return isCode ? std::optional(std::pair(QChar(code), 5)) : std::nullopt;
}

} // namespace

QString LooseDocument::locate(qsizetype position, const QString& cause) const
{
    const QStringView before = QStringView(text).first(position);
    return QCoreApplication::translate("LooseDocument", "ligne %1, colonne %2 : %3")
        .arg(std::ranges::count(before, u'\n') + 1)
        .arg(position - before.lastIndexOf(u'\n'))
        .arg(cause);
}

std::optional<bool> LooseValue::flag() const
{
    if (unquoted().compare(u"true", Qt::CaseInsensitive) == 0)
        return true;
    return unquoted().compare(u"false", Qt::CaseInsensitive) == 0 ? std::optional(false) : std::nullopt;
}

QString LooseValue::text() const
{
    const QStringView written = isText() ? unquoted() : QStringView();
    if (!written.contains(u'\\'))
        return written.toString();
    QString text;
    for (qsizetype i = 0; i < written.size(); ++i) {
        // A backslash that starts no escape, as in C:\jeux, stands for itself.
        const auto escape = written[i] == '\\' ? unescape(written.sliced(i + 1)) : std::nullopt;
        text += escape ? escape->first : written[i];
        i += escape ? escape->second : 0;
    }
    return text;
}

std::optional<double> LooseValue::number() const
{
    const QStringView written = unquoted().trimmed();
    if (written.isEmpty() || written.size() > longestNumber || (!written.back().isDigit() && written.back() != '.'))
        return std::nullopt;
    // toDouble() alone takes a second over the largest file, and Apple's from_chars() reads no fraction.
    std::array<char, longestNumber> digits{};
    const char* end = std::ranges::transform(written, digits.data(), &QChar::toLatin1).out;
    int whole = 0;
    if (const auto [stop, error] = std::from_chars(digits.data(), end, whole); stop == end && error == std::errc())
        return std::clamp<double>(whole, -largest, largest);
    bool isRead = false;
    const double number = written.toDouble(&isRead);
    return isRead || std::isinf(number) ? std::optional(std::clamp(number, -largest, largest)) : std::nullopt;
}

std::optional<int> LooseValue::wholeNumber() const
{
    const auto value = number();
    return value && *value == static_cast<int>(*value) ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

std::optional<LooseValue> LooseValue::first() const
{
    return m_index + 1 < node().next ? std::optional(LooseValue(*m_document, m_index + 1)) : std::nullopt;
}

std::optional<std::pair<LooseValue, LooseValue>> LooseValue::pair() const
{
    const auto left = isList() ? first() : std::nullopt;
    if (!left || left->node().next == node().next)
        return std::nullopt;
    const LooseValue right(*m_document, left->node().next);
    return right.node().next == node().next ? std::optional(std::pair(*left, right)) : std::nullopt;
}

QString LooseValue::excerpt() const
{
    constexpr int longest = 30;
    QString text = unquoted().left(10 * longest).toString().simplified();
    text.removeIf([](QChar character) { return !character.isPrint(); });
    return text.size() > longest ? text.left(longest) + QChar(u'…') : text;
}

void LooseValue::refuse(const QString& cause) const
{
    throw UserError(m_document->locate(node().begin, cause));
}

} // namespace recre::snake
