#include "core/sheets/CellFormats.h"

#include "core/sheets/AmountText.h"

#include <QDateTime>

namespace recre::sheets {
namespace {

/// Excel itself keeps about 250. Any beyond this number count as not understood.
constexpr std::size_t maxFormats = 2000;

} // namespace

void CellFormats::addCode(int formatId, const QString& code)
{
    if (m_formats.size() < maxFormats)
        m_formats.insert_or_assign(formatId, NumberFormat(code));
}

void CellFormats::addStyle(int formatId)
{
    m_styles << formatId;
    if (!m_formats.contains(formatId) && m_formats.size() < maxFormats)
        m_formats.emplace(formatId, NumberFormat::builtIn(formatId));
}

void CellFormats::putNumber(SheetBuilder& sheet, Cell cell, double value) const
{
    if (sheet.isRefused())
        return;
    const std::optional<QString> shown = formatOf(cell).show(value, m_dates);
    if (!shown)
        sheet.report(SheetBuilder::Problem::UnknownFormat, cell.line, cell.column);
    sheet.put(cell.line, cell.column, shown ? *shown : plainNumber(value));
}

void CellFormats::putDate(SheetBuilder& sheet, Cell cell, const QString& text) const
{
    constexpr double millisecondsInADay = 86'400'000;
    const DateSystem dates = m_dates == DateSystem::From1904 ? m_dates : DateSystem::From1900;
    const QDate date = QDate::fromString(text.section('T', 0, 0), Qt::ISODate);
    const QTime time = QTime::fromString(text.section('T', -1).remove('Z'), Qt::ISODate);
    const double days = double(epochOf(dates).daysTo(date)) + time.msecsSinceStartOfDay() / millisecondsInADay;
    const bool isReadable = (date.isValid() || time.isValid()) && formatOf(cell).isDate();
    const std::optional<QString> shown = isReadable ? formatOf(cell).show(days, dates) : std::nullopt;
    if (!shown)
        sheet.report(SheetBuilder::Problem::UnknownFormat, cell.line, cell.column);
    sheet.put(cell.line, cell.column, shown.value_or(text));
}

void CellFormats::putText(SheetBuilder& sheet, Cell cell, const QString& text) const
{
    if (!text.isEmpty() && !sheet.isRefused())
        sheet.put(cell.line, cell.column, formatOf(cell).show(text));
}

void CellFormats::putTruth(SheetBuilder& sheet, Cell cell, bool isTrue)
{
    sheet.put(cell.line, cell.column, isTrue ? Sheet::tr("VRAI") : Sheet::tr("FAUX"));
}

const NumberFormat& CellFormats::formatOf(Cell cell) const
{
    static const NumberFormat unknown = NumberFormat::builtIn(-1);
    const auto found = m_formats.find(m_styles.value(cell.style));
    return found == m_formats.end() ? unknown : found->second;
}

} // namespace recre::sheets
