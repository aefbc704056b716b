#include "core/sheets/SheetReader.h"

#include "core/play/Files.h"
#include "core/play/UserError.h"
#include "core/sheets/CleanWord.h"
#include "core/sheets/Docx.h"
#include "core/sheets/Html.h"
#include "core/sheets/Kvtml.h"
#include "core/sheets/Markdown.h"
#include "core/sheets/OpenDocument.h"
#include "core/sheets/TextSheet.h"
#include "core/sheets/Xls.h"
#include "core/sheets/Xlsx.h"

#include <QRegularExpression>

#include <librevenge-stream/librevenge-stream.h>

namespace recre::sheets {
namespace {

[[noreturn]] void refuseFormat()
{
    throw UserError(Sheet::tr(
        "Récré ne lit pas ce format ; enregistrez ou exportez la liste au format CSV, XLSX ou DOCX, ou copiez-la et collez-la"));
}

[[noreturn]] void refuseOldDocument()
{
    throw UserError(Sheet::tr(
        "Récré ne lit pas cet ancien format ; dans Word ou Writer, enregistrez le document au format DOCX ou ODT, ou copiez la liste et collez-la"));
}

Workbook bookOf(Sheet sheet)
{
    Workbook book;
    book.add(std::move(sheet));
    return book;
}

Workbook readXml(const QByteArray& bytes, const TextForm& chosen)
{
    Xml xml(bytes);
    while (xml.advance() && !xml.isStartElement()) {
    }
    if (xml.name() == u"kvtml")
        return bookOf(readKvtml(xml));
    std::optional<Workbook> book =
        xml.namespaceUri().contains(u"opendocument") ? readOpenDocument(xml, chosen) : std::nullopt;
    if (!book)
        refuseFormat();
    return std::move(*book);
}

Workbook readArchive(const QByteArray& bytes, const TextForm& chosen)
{
    ZipReader zip(bytes);
    if (zip.contains(xlsxWorkbook))
        return readXlsx(zip);
    if (const auto part = docxPartOf(zip))
        return readDocx(zip.read(*part, Workbook::maxMegabytes), chosen);
    if (zip.contains("content.xml") && zip.contains("META-INF/manifest.xml") &&
        zip.read("META-INF/manifest.xml", Workbook::maxMegabytes).contains("encryption-data"))
        throw UserError(Sheet::tr("le fichier est protégé par un mot de passe"));
    if (zip.contains("content.xml"))
        return readXml(zip.read("content.xml", Workbook::maxMegabytes), chosen);
    if (!zip.names().filter("collection.anki2").isEmpty())
        throw UserError(Sheet::tr(
            "Récré ne lit pas les paquets d’Anki ; dans Anki, choisissez Fichier, Exporter, puis les notes en texte (.txt), et ouvrez ce fichier"));
    refuseFormat();
}

/// Reads the container that Office used until 2003, and still uses for a file that has a password.
Workbook readCompoundFile(const QByteArray& bytes)
{
    librevenge::RVNGStringStream file(reinterpret_cast<const unsigned char*>(bytes.constData()),
                                      static_cast<unsigned>(bytes.size()));
    if (!file.isStructured())
        refuseAsDamaged();
    if (file.existsSubStream("WordDocument"))
        refuseOldDocument();
    if (file.existsSubStream("EncryptedPackage"))
        throw UserError(Sheet::tr("le fichier est protégé par un mot de passe"));
    if (!file.existsSubStream("Workbook"))
        refuseFormat();
    const std::unique_ptr<librevenge::RVNGInputStream> stream(file.getSubStreamByName("Workbook"));
    unsigned long size = 0;
    const unsigned char* data = stream ? stream->read(static_cast<unsigned long>(bytes.size()), size) : nullptr;
    return readXls(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)));
}

QString decode(const QByteArray& bytes, const QString& encoding)
{
    static const QRegularExpression endPadding(R"((?<![\x00\x1A])[\x00\x1A]++\z)");
    static const QRegularExpression unassigned(R"([\x80-\x9F])");
    QString text = Files::decodeText(bytes, encoding).remove(endPadding);
    // These control codes are letters in other encodings, and would otherwise be dropped silently.
    if (encoding == Files::legacyEncoding)
        text.replace(unassigned, QChar(QChar::ReplacementCharacter));
    const QList<QStringView> lines = QStringView(text).split('\n', Qt::SkipEmptyParts);
    if (!text.isValidUtf16() || std::ranges::count_if(lines, isGarbled) * 2 > lines.size())
        throw UserError(Sheet::tr("ce n’est pas un fichier de texte, ou il a un autre encodage"));
    return text + '\n';
}

Workbook readText(const QByteArray& bytes, const TextForm& chosen)
{
    const QString encoding = chosen.encoding.value_or(Files::encodingOf(bytes));
    const QString text = decode(bytes, encoding);
    const bool isPage = isHtmlPage(text);
    if (!isPage && bytes.size() > maxTextMegabytes * Files::megabyte)
        throw UserError(Sheet::tr("la liste dépasse la limite de %1 Mo").arg(maxTextMegabytes));
    if (!isPage && QStringView(text).split('\n', Qt::SkipEmptyParts).size() > 2 * Sheet::maxRows)
        throw UserError(Sheet::tr("la liste dépasse la limite de %1 lignes").arg(Sheet::maxRows));
    Workbook book = isPage                                              ? readHtml(text, chosen)
                    : isMarkdown(text) && !text.contains("#separator:") ? readMarkdown(text, chosen)
                                                                        : bookOf(splitText(text, chosen.separator));
    book.encoding = encoding;
    if (encoding == Files::legacyEncoding && !chosen.encoding)
        book.notes << Sheet::tr(
            "Le fichier n’est pas en Unicode : il est lu en Windows-1252. Si les accents sont faux, choisissez un autre encodage.");
    return book;
}

} // namespace

Workbook readWorkbook(const QByteArray& bytes, const TextForm& chosen)
{
    static const QRegularExpression xml(R"((?i)\A\s*<(?:\?xml|!doctype|kvtml))");
    if (ZipReader::isZip(bytes))
        return readArchive(bytes, chosen);
    if (bytes.startsWith("\xD0\xCF\x11\xE0"))
        return readCompoundFile(bytes);
    if (bytes.startsWith("%PDF"))
        throw UserError(Sheet::tr(
            "Récré ne lit pas les PDF ; ouvrez le document d’origine, ou copiez la liste dans votre lecteur de PDF et collez-la"));
    if (bytes.startsWith("{\\rtf"))
        refuseOldDocument();
    if (const QString start = Files::decodeText(bytes.left(4096)); start.contains(xml) && !isHtmlPage(start))
        return readXml(bytes, chosen);
    return readText(bytes, chosen);
}

QStringList listSuffixes()
{
    return {"csv", "tsv", "txt", "xlsx", "xls", "ods", "fods", "docx", "odt", "fodt", "html", "htm", "md", "kvtml"};
}

QStringList otherListSuffixes()
{
    return {"tab", "xlsm", "xhtml", "markdown", "doc", "rtf", "pdf", "numbers", "pages", "apkg", "colpkg"};
}

} // namespace recre::sheets
