#pragma once

#include <QDate>
#include <QString>

namespace recre::sheets {

/// The code of one of Excel's own formats, which a workbook names by number alone. Empty for the general one.
QString builtInFormat(int id);

/// A number as a cell with that format code shows it, in the player's language. Dates count days from `epoch`.
QString formatNumber(double value, const QString& code, QDate epoch);

} // namespace recre::sheets
