#include "core/play/Files.h"
#include "core/zip/ZipReader.h"
#include "core/zip/ZipWriter.h"
#include "tests/core/play/Refused.h"
#include "tests/support/TestMain.h"

using namespace recre;

class ZipTest : public QObject {
    Q_OBJECT

private slots:
    void readsWhatWasWritten()
    {
        const QByteArray words = QByteArray("mot;").repeated(5000);
        const QByteArray bytes = zipped({{"été/a.txt", words}, {"b", "tel quel", false}, {"vide", {}}});
        QVERIFY(ZipReader::isZip(bytes));
        QCOMPARE_LT(bytes.size(), 1000);
        QVERIFY(bytes.contains("tel quel"));
        ZipReader zip(bytes);
        QCOMPARE(zip.names(), QStringList({"b", "vide", "été/a.txt"}));
        QCOMPARE(zip.sizeOf("b"), 8);
        QCOMPARE(zip.read("vide", 1), "");
        QCOMPARE(zip.read("b", 1), "tel quel");
        QCOMPARE(zip.read("été/a.txt", 1), words);
        VERIFY_REFUSED(zip.read("c", 1), "il manque « c »");
    }

    void holdsTheLimit()
    {
        ZipReader zip(zipped({{"a", QByteArray(Files::megabyte, 'a')}, {"b", QByteArray(Files::megabyte + 1, 'b')}}));
        QCOMPARE(zip.read("a", 1).size(), Files::megabyte);
        VERIFY_REFUSED(zip.read("b", 1), "1 Mo");
    }

    void neverGivesDamagedContents()
    {
        const QByteArray words = "un, deux, trois, un, deux, trois";
        const QByteArray whole = zipped({{"a", words}});
        for (qsizetype i = 0; i < whole.size(); ++i) {
            VERIFY_REFUSED(ZipReader(whole.first(i)).read("a", 1), "tronqué");
            QByteArray damaged = whole;
            damaged[i] = static_cast<char>(~whole[i]);
            QByteArray read = words;
            errorOf([&] { read = ZipReader(damaged).read("a", 1); });
            QCOMPARE(read, words);
        }
    }
};

RECRE_TEST(ZipTest)
#include "ZipTest.moc"
