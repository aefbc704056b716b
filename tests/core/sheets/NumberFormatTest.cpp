#include "core/sheets/NumberFormat.h"

#include "tests/support/TestMain.h"

using namespace recre::sheets;

namespace {

QString shown(double value, const NumberFormat& format)
{
    return format.show(value, DateSystem::From1900AsExcel).value_or("unknown").simplified();
}

} // namespace

class NumberFormatTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale(QLocale::French, QLocale::France)); }

    void showsWhatASpreadsheetShows_data()
    {
        QTest::addColumn<double>("value");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("text");
        const auto row = [](double value, const char* code, const QString& text) {
            QTest::addRow("%s of %g", code, value) << value << code << text;
        };
        row(14.35, "0.0", "14,4");
        row(2.675, "0.00", "2,68");
        row(-0.004, "0.0", "0,0");
        row(999.9996, "#,##0.00", "1 000,00");
        row(0.000123, "General", "0,000123");
        row(-5, "+0;-0;0", "-5");
        row(-5, "0;(0)", "(5)");
        row(0, R"(0;;"rien")", "rien");
        row(12000, R"(0,"k")", "12k");
        row(1.98, "# ?/4", "2");
        row(2.675, R"(# ??/??)", "2 27/40");
        row(0.5, "?/8", "4/8");
        row(612345678, R"(00\ 00\ 00\ 00\ 00)", "06 12 34 56 78");
        row(999.9996, "0.00E+00", "1,00E+03");
        row(12000, "##0.0E+0", "12,0E+3");
        row(-5, R"(#,##0.00\ [$€-40C])", "-5,00 €");
        row(120, R"([>100]"grand";0)", "grand");
        row(-5, R"([>100]"grand";0)", "-5");
        row(0.5, "#.##", ",5");
        row(2, "[h]:mm", "48:00");
        row(0.0625, "[mm]:ss", "90:00");
        row(0.00011088, "mm:ss.00", "00:09,58");
        row(0.625, "h:mm AM/PM", "3:00 PM");
        row(0, "h AM/PM", "12 AM");
        row(45292, R"([$-F800]dddd\,\ mmmm\ dd\,\ yyyy)", "lundi 1 janvier 2024");
        row(45292, "[$-409]mmmm d", "January 1");
        row(1, "dd/mm/yyyy", "01/01/1900");
        for (const char* other : {"ggge", "[DBNum1]0", "[$-1170000]dd/mm/yyyy", "0 m", R"(?/?????)"})
            row(1.5, other, "unknown");
    }

    void showsWhatASpreadsheetShows()
    {
        QFETCH(const double, value);
        QFETCH(const QString, code);
        QFETCH(const QString, text);
        QCOMPARE(shown(value, NumberFormat(code)), text);
    }

    void excelsOwnFormats()
    {
        QCOMPARE(shown(-1234567.5, NumberFormat::builtIn(0)), "-1234567,5");
        QCOMPARE(shown(0.125, NumberFormat::builtIn(10)), "12,50%");
        QCOMPARE(shown(1.5, NumberFormat::builtIn(12)), "1 1/2");
        QCOMPARE(shown(45292.75, NumberFormat::builtIn(22)), "01/01/2024 18:00");
        QCOMPARE(shown(1e300, NumberFormat::builtIn(14)), "unknown");
        QCOMPARE(shown(1, NumberFormat::builtIn(5)), "unknown");
    }

    void calcsDatesOfHistoryAreJulian()
    {
        const auto marignan = double(epochOf(DateSystem::From1900).daysTo(QDate(1515, 9, 23)));
        QCOMPARE(shown(marignan, NumberFormat::builtIn(14)), "13/09/1515");
    }

    void aTextHasASectionOfItsOwn()
    {
        QCOMPARE(NumberFormat(R"(0;0;0;"le "@)").show("chat"), "le chat");
        QCOMPARE(NumberFormat(";;;").show("chat"), "");
        QCOMPARE(NumberFormat("0.00").show("chat"), "chat");
    }
};

RECRE_TEST(NumberFormatTest)
#include "NumberFormatTest.moc"
