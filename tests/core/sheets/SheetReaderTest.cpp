#include "core/sheets/SheetReader.h"

#include "core/play/Files.h"
#include "core/sheets/CleanWord.h"
#include "core/zip/ZipWriter.h"
#include "tests/core/play/Refused.h"
#include "tests/support/TestMain.h"

using namespace recre;
using namespace recre::sheets;

namespace {

QString rowsOf(const QByteArray& file, int sheet = 0)
{
    QStringList rows;
    for (const auto& [line, cells] : readWorkbook(file).sheet(sheet).rows)
        rows << cells.values().join('=');
    return rows.join('|');
}

QString notesOf(const QByteArray& file, int sheet = 0)
{
    return readWorkbook(file).sheet(sheet).notes.join(' ').replace(QChar::Nbsp, ' ');
}

QByteArray listFixture(const QString& name)
{
    return Files::read(RECRE_SOURCE_DIR "/tests/fixtures/lists/" + name, 1);
}

QByteArray excelWorkbook(const QByteArray& rows, const QByteArray& formatCode = {})
{
    return zipped({{"xl/workbook.xml", "<w><sheet id='a'/></w>"},
                   {"xl/_rels/workbook.xml.rels",
                    "<r><Relationship Id='a' Target='s.xml'/><Relationship Type='x/styles' Target='f.xml'/></r>"},
                   {"xl/f.xml", "<f><numFmt numFmtId='164' formatCode='" + formatCode +
                                    "'/><xf numFmtId='0'/><xf numFmtId='164'/></f>"},
                   {"xl/s.xml", "<s>" + rows + "</s>"}});
}

QByteArray wordDocument(const QByteArray& body)
{
    return zipped({{"word/document.xml", "<d><body>" + body + "</body></d>"}});
}

QByteArray openDocument(const QByteArray& rows)
{
    return zipped(
        {{"content.xml", "<d xmlns='urn:opendocument'><spreadsheet><table>" + rows + "</table></spreadsheet></d>"}});
}

} // namespace

class SheetReaderTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale(QLocale::French, QLocale::France)); }

    /// LibreOffice 7.4 saved both.
    void workbooksReadAsTheyWereShown()
    {
        for (const QString suffix : {"ods", "xlsx"}) {
            const QByteArray file = listFixture("revisions." + suffix);
            QCOMPARE(
                rowsOf(file),
                "Révisions|Question=Réponse|sept fois huit=56|un et demi=1,5|somme=0,3|Bastille=14/07/1789|Lune=21 juillet 1969|goûter=16:30|un quart=25 %|trois quarts=3/4|prix=1 234,50 €|Ain=01|oui=VRAI|majuscules=ÉTÉ|erreur|taxi=taxi|en gras=deux lignes");
            QCOMPARE(readWorkbook(file).sheet(0).rows[1].line, 3);
            VERIFY_REFUSED(readWorkbook(file.chopped(30)), "tronqué");
        }
    }

    void eachKindOfWorkbookGivesWhatIsSeen()
    {
        for (const QString suffix : {"ods", "xlsx", "xls"}) {
            const QByteArray file = listFixture("lessons." + suffix);
            QCOMPARE(readWorkbook(file).names().join(' '), "Consignes Sciences Longue");
            QCOMPARE(
                rowsOf(file, 1),
                "Question=Réponse|mille=10³|eau=H₂O|gel=-3 °C|deux jours=48:00|un quart=25%|sept fois huit=56|majuscules=ÉTÉ|grand=big|grand=tall");
            QCOMPARE(
                notesOf(file, 1),
                "La feuille « Corrigé » est masquée : elle est ignorée. 1 lignes masquées sont ignorées. La colonne 2 est masquée : elle est ignorée.");
            for (const auto& [line, cells] : readWorkbook(file).sheet(2).rows)
                QCOMPARE(cells.values().join('='),
                         QString(line % 2 == 0 ? "été%1=καλοκαίρι%1" : "été%1=summer%1").arg(line - 1));
            VERIFY_REFUSED(rowsOf(file, 3), "numéro 4");
            VERIFY_REFUSED(rowsOf(file.left(file.size() / 2)), "tronqué");
        }
    }

    void eachKindOfDocumentGivesItsTableAndItsLines()
    {
        for (const QString suffix : {"docx", "odt", "html"}) {
            const QByteArray file = listFixture("lesson." + suffix);
            QCOMPARE(rowsOf(file), "Question=Réponse|mille=10³|eau=H₂O|grand=big|grand=tall|gel=-3 °C");
            QCOMPARE(
                rowsOf(file, 1),
                "Lisez le tableau, puis les mots, et apprenez-les.|carré=x²|énorme=huge, vast|Bon courage, et à jeudi.");
        }
    }

    void whatCannotBeShownIsSaid()
    {
        const QByteArray unsaved = excelWorkbook("<row><c><v>1</v></c><c><f>A1</f><v/></c></row>");
        QCOMPARE(rowsOf(unsaved), "1");
        QVERIFY(notesOf(unsaved).contains("pas de résultat enregistré"));
        const QByteArray era = excelWorkbook("<row><c s='1'><v>1.5</v></c></row>", "ggge");
        QCOMPARE(rowsOf(era), "1,5");
        QVERIFY(notesOf(era).contains("ne connaît pas"));
        QVERIFY(isGarbled(rowsOf(wordDocument("<p><r><t>un demi</t></r><oMath><t>1</t><t>2</t></oMath></p>"))));
    }

    void aStrictWorkbookHasDatesAsText()
    {
        QCOMPARE(rowsOf(excelWorkbook("<row><c s='1' t='d'><v>1900-01-02T15:30:00</v></c></row>", "d mmmm yyyy h:mm")),
                 "2 janvier 1900 15:30");
    }

    void whatADocumentHidesIsLeftOut()
    {
        QCOMPARE(
            rowsOf(wordDocument(
                "<p><r><t>a</t></r><del><r><t>b</t></r></del><r><rPr><vanish/></rPr><t>c</t></r><r><sym char='F0E0'/><t>d</t></r></p>")),
            "a=d");
        QCOMPARE(
            rowsOf(
                "<html><style>.up{vertical-align:super}</style><table><tr><td>m<span class=up>2</span><img src=a.png><sup>[1]</sup><td>2<sup>1,5</sup>"
                "<tr style='display:none'><td>a<td>b<tr><td>1<sup>er</sup><td>2<sup>ème</sup><script>x</script></table>"),
            "m²=2^(1,5)|1ᵉʳ=2ème");
    }

    void markdownHasTablesAndLines()
    {
        const QByteArray text =
            "# Titre : un\n\n| *a* | b\\|c |\n|:--|--|\n| 2 * 3 | 10<sup>3</sup> |\n\n- **d** : [e](http://x)\n- f : `g`\n";
        QCOMPARE(rowsOf(text), "a=b|c|2 * 3=10³");
        QCOMPARE(rowsOf(text, 1), "d=e|f=g");
    }

    void nestingAndSpansAreBounded()
    {
        VERIFY_REFUSED(readWorkbook("<html>" + QByteArray("<div>").repeated(100'000)), "les uns dans les autres");
        VERIFY_REFUSED(readWorkbook(wordDocument(QByteArray("<tbl><tr><tc>").repeated(100'000))),
                       "les uns dans les autres");
        VERIFY_REFUSED(readWorkbook(openDocument(QByteArray("<table-row><table-cell><table>").repeated(100'000))),
                       "les uns dans les autres");
        VERIFY_REFUSED(readWorkbook("<table><tr><td colspan=200 rowspan=20000>a"), "trop grande");
        VERIFY_REFUSED(readWorkbook(QByteArray("<table><tr><td>a</table>").repeated(Workbook::maxSheets + 1)),
                       "200 feuilles");
    }

    void firstSheetIsFoundByItsLink()
    {
        QCOMPARE(
            rowsOf(zipped(
                {{"xl/workbook.xml", "<w><sheet id='a' state='hidden'/><sheet id='b'/></w>"},
                 {"xl/_rels/workbook.xml.rels", "<r><Relationship Id='b' Target='/xl/z.xml'/></r>"},
                 {"xl/z.xml",
                  "<s><row><c t='inlineStr'><is><t>un</t><rPh><t>x</t></rPh></is></c><c><v>1</v></c></row></s>"}})),
            "un=1");
    }

    void vocabularyFilesOfBothVersions()
    {
        QCOMPARE(rowsOf("<kvtml><e><o l='fr'>aller<conjugation>vais</conjugation></o><t>go</t></e></kvtml>"),
                 "aller=go");
        QCOMPARE(rowsOf("<?xml version='1.0'?><!DOCTYPE kvtml PUBLIC 'kvtml2.dtd' 'kvtml2.dtd'><kvtml><entries><entry>"
                        "<translation id='1'><text>go</text><conjugation><text>went</text></conjugation></translation>"
                        "<translation id='0'><text>aller</text></translation></entry></entries></kvtml>"),
                 "aller=go");
        VERIFY_REFUSED(readWorkbook("<kvtml><e><o>aller"), "tronqué");
    }

    void repeatsAreBounded()
    {
        const QByteArray many = " number-rows-repeated='2000000000' number-columns-repeated='2000000000'";
        const QByteArray word = "<table-cell><p>a</p></table-cell>";
        QCOMPARE(rowsOf(openDocument("<table-row>" + word + "</table-row><table-row" + many + "><table-cell" + many +
                                     "/></table-row>")),
                 "a");
        VERIFY_REFUSED(rowsOf(openDocument("<table-row" + many + ">" + word + "</table-row>")), "20000 lignes");
        VERIFY_REFUSED(rowsOf(openDocument("<table-row><table-cell" + many + "><p>a</p></table-cell></table-row>")),
                       "256 colonnes");
    }

    void otherFormatsGetAdvice()
    {
        VERIFY_REFUSED(readWorkbook(listFixture("lesson.doc")), "DOCX ou ODT");
        VERIFY_REFUSED(readWorkbook("%PDF-1.7"), "copiez la liste");
        VERIFY_REFUSED(readWorkbook(zipped({{"collection.anki21", "a"}})), "dans Anki");
        VERIFY_REFUSED(readWorkbook(zipped({{"ppt/presentation.xml", "a"}})), "format CSV");
        VERIFY_REFUSED(readWorkbook("\x89PNG\r\n\x1A\n\x01;a\n\x02;b"), "pas un fichier de texte");
    }
};

RECRE_TEST(SheetReaderTest)
#include "SheetReaderTest.moc"
