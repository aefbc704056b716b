#pragma once

#include <QByteArray>

class QMimeData;

namespace recre {

/// Copied data as a web page in UTF-8, if it has a table, superscripts or subscripts, which its plain text loses.
/// Otherwise empty.
QByteArray richListIn(const QMimeData& copied);

} // namespace recre
