#pragma once

#include <QByteArray>

class QMimeData;

namespace recre {

/// Copied data as a file for sheets::readWorkbook(), if it has a table, superscripts or subscripts, which its plain
/// text loses. Otherwise empty.
QByteArray richListIn(const QMimeData& copied);

} // namespace recre
