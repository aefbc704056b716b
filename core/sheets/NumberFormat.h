#pragma once

#include <QDate>
#include <QString>

namespace recre::sheets {

/// The format code of a built-in Excel format, which workbooks give by id only. Empty for the General format.
QString builtInFormat(int id);

/// A number as a cell with that format code shows it, in the player's language. Dates count days from `epoch`.
QString formatNumber(double value, const QString& code, QDate epoch);

} // namespace recre::sheets
