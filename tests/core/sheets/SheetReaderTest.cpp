#include "core/sheets/SheetReader.h"

#include "core/play/Files.h"
#include "core/sheets/NumberFormat.h"
#include "core/zip/ZipWriter.h"
#include "tests/core/play/Refused.h"
#include "tests/support/TestMain.h"

using namespace recre;
using namespace recre::sheets;

namespace {

QString rowsOf(const QByteArray& file)
{
    QStringList rows;
    for (const auto& [line, cells] : readSheet(file).rows)
        rows << cells.values().join('=');
    return rows.join('|');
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
            const QByteArray file = Files::read(RECRE_SOURCE_DIR "/tests/fixtures/lists/revisions." + suffix, 1);
            QCOMPARE(
                rowsOf(file),
                "Révisions|Question=Réponse|sept fois huit=56|un et demi=1,5|somme=0,3|Bastille=14/07/1789|Lune=21 juillet 1969|goûter=16:30|un quart=25 %|trois quarts=3/4|prix=1 234,50 €|Ain=01|oui=VRAI|majuscules=ÉTÉ|erreur|taxi=taxi|en gras=deux lignes");
            QCOMPARE(readSheet(file).rows[1].line, 3);
            QVERIFY(readSheet(file).notes.join(' ').contains("première feuille"));
            VERIFY_REFUSED(readSheet(file.chopped(30)), "tronqué");
        }
    }

    void excelsOwnFormats()
    {
        const auto shown = [](double value, int id) { return formatNumber(value, builtInFormat(id), {1899, 12, 30}); };
        QCOMPARE(shown(-1234567.5, 0), "-1234567,5");
        QCOMPARE(shown(0.125, 10), "12,50%");
        QCOMPARE(shown(1.5, 12), "1 1/2");
        QCOMPARE(shown(45292.75, 22), "01/01/2024 18:00");
        QCOMPARE(shown(1e300, 14), shown(1e300, 0));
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
        VERIFY_REFUSED(readSheet("<kvtml><e><o>aller"), "tronqué");
    }

    void repeatsAreBounded()
    {
        const QByteArray many = " number-rows-repeated='2000000000' number-columns-repeated='2000000000'";
        const QByteArray word = "<table-cell><p>a</p></table-cell>";
        QCOMPARE(rowsOf(openDocument("<table-row>" + word + "</table-row><table-row" + many + "><table-cell" + many +
                                     "/></table-row>")),
                 "a");
        VERIFY_REFUSED(readSheet(openDocument("<table-row" + many + ">" + word + "</table-row>")), "10000 lignes");
        VERIFY_REFUSED(readSheet(openDocument("<table-row><table-cell" + many + "><p>a</p></table-cell></table-row>")),
                       "256 colonnes");
    }

    void otherFormatsGetAdvice()
    {
        for (const QByteArray& file : {QByteArray("\xD0\xCF\x11\xE0 a;b"), QByteArray("<!DOCTYPE html><html/>"),
                                       zipped({{"word/document.xml", "a"}})})
            VERIFY_REFUSED(readSheet(file), "format CSV");
        VERIFY_REFUSED(readSheet("\x89PNG\r\n\x1A\n\x01;a\n\x02;b"), "pas un fichier de texte");
    }
};

RECRE_TEST(SheetReaderTest)
#include "SheetReaderTest.moc"
