#pragma once

#include <QStringList>

namespace recre::sheets {

/// Removes the bullets or the running numbers with which most lines start, as a word processor writes them, and adds a
/// note. If tabs are known to part the columns, a mark before one is a cell, and stays.
void dropListMarks(QString& text, bool hasTabColumns, QStringList& notes);

} // namespace recre::sheets
