#pragma once

#include <QStringList>

namespace recre::sheets {

/// Removes bullets or numbering if most lines start with them, as from a word processor, and adds a note. With
/// `hasTabColumns`, a mark followed by a tab is a cell, and is kept.
void dropListMarks(QString& text, bool hasTabColumns, QStringList& notes);

} // namespace recre::sheets
