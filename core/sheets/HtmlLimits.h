#pragma once

#include <QString>

namespace recre::sheets {

/// The page without its scripts, pictures and comments, and with only the style rules that raise, lower or hide text.
/// QTextDocument would test every rule on every element.
QString withoutUnseenParts(QString html);

/// Throws a UserError for a page that QTextDocument would take too long to read: too deep, or with too many cells.
void checkHtmlLimits(const QString& html);

} // namespace recre::sheets
