#include "app/kit/widgets/Clipboard.h"

#include <QMimeData>
#include <QRegularExpression>

namespace recre {

QByteArray richListIn(const QMimeData& copied)
{
    static const QRegularExpression rich(R"((?i)<(?:table|su[pb])\b|vertical-align:\s*su)");
    const QString html = copied.html();
    if (!html.contains(rich))
        return {};
    // Calc leaves superscripts out of its HTML, but also offers the cells as a workbook.
    const QStringList workbooks = copied.formats().filter("x-openoffice-embed-source-xml");
    const bool isFromCalc = !workbooks.isEmpty() && !copied.formats().filter("x-openoffice-sylk").isEmpty();
    return isFromCalc ? copied.data(workbooks.front()) : "<html>" + html.toUtf8();
}

} // namespace recre
