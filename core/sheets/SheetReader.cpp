#include "core/sheets/SheetReader.h"

#include "core/play/Files.h"
#include "core/play/UserError.h"
#include "core/sheets/Kvtml.h"
#include "core/sheets/Ods.h"
#include "core/sheets/TextSheet.h"
#include "core/sheets/Xlsx.h"

#include <QRegularExpression>

namespace recre::sheets {
namespace {

[[noreturn]] void refuseFormat()
{
    throw UserError(Sheet::tr(
        "Récré ne lit pas ce format ; enregistrez ou exportez la liste au format CSV, XLSX ou ODS, ou copiez-la et collez-la"));
}

Sheet readDocument(const QByteArray& bytes)
{
    Xml xml(bytes);
    while (xml.advance() && !xml.isStartElement()) {
    }
    if (xml.name() == u"kvtml")
        return readKvtml(xml);
    if (!xml.namespaceUri().contains(u"opendocument") || !xml.find(u"spreadsheet"))
        refuseFormat();
    return readOds(xml);
}

} // namespace

Sheet readSheet(const QByteArray& bytes, const TextForm& chosen)
{
    static const QRegularExpression markup(R"((?i)\A\s*<(?:\?xml|!doctype|kvtml))");
    if (ZipReader::isZip(bytes)) {
        ZipReader zip(bytes);
        if (zip.contains(xlsxWorkbook))
            return readXlsx(zip);
        if (!zip.contains("content.xml"))
            refuseFormat();
        return readDocument(zip.read("content.xml", Sheet::maxMegabytes));
    }
    if (Files::decodeText(bytes.left(512)).contains(markup))
        return readDocument(bytes);
    if (bytes.startsWith("\xD0\xCF\x11\xE0") || bytes.startsWith("%PDF") || bytes.startsWith("{\\rtf"))
        refuseFormat();
    return readTextSheet(bytes, chosen);
}

} // namespace recre::sheets
