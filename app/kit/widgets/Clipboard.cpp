#include "app/kit/widgets/Clipboard.h"

#include <QMimeData>
#include <QRegularExpression>

namespace recre {

QByteArray richListIn(const QMimeData& copied)
{
    static const QRegularExpression rich(R"((?i)<(?:table|su[pb])\b|vertical-align:\s*su)");
    const QString html = copied.html();
    return html.contains(rich) ? "<html>" + html.toUtf8() : QByteArray();
}

} // namespace recre
