#include "app/photos/PhotoFile.h"

#include "app/photos/PhotoFolder.h"
#include "app/photos/PhotoSquare.h"
#include "tests/app/photos/TestPictures.h"
#include "tests/core/play/Refused.h"
#include "tests/support/TestMain.h"

#include <QColorSpace>
#include <QImageWriter>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QtEndian>

using namespace recre;
using namespace recre::pictures;

namespace {

QByteArray progressiveJpeg(const QImage& image)
{
    QBuffer buffer;
    QImageWriter writer(&buffer, "jpeg");
    writer.setProgressiveScanWrite(true);
    writer.write(image);
    return buffer.data();
}

} // namespace

class PhotoFileTest : public QObject {
    Q_OBJECT

private slots:
    void aPartIsTakenFromTheUprightPhoto()
    {
        const QImage stored = quarters({256, 192});
        for (int orientation = 1; orientation <= 8; ++orientation) {
            const auto [upright, files] = orientedFiles(stored, orientation);
            for (const QByteArray& contents : files) {
                for (const QRect part : {QRect(9, 11, 70, 70), QRect(upright.width() - 75, 11, 70, 70)}) {
                    PhotoFile photo(write(contents), {});
                    QCOMPARE(photo.size(), upright.size());
                    const QImage square = photo.read({30, 30}, part);
                    QCOMPARE(square.size(), QSize(30, 30));
                    QVERIFY(isNear(square.pixelColor(2, 2), upright.pixelColor(part.center())));
                    QVERIFY(isNear(square.pixelColor(27, 27), upright.pixelColor(part.center())));
                }
            }
        }
    }

    void opensWhatCamerasAndEditorsWrite_data()
    {
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<QColor>("colour");
        const QColor orange(230, 90, 20);
        const QImage image = plain(orange, {64, 48});
        QImage wide = image;
        wide.setColorSpace(QColorSpace::SRgb);
        wide.convertToColorSpace(QColorSpace::DisplayP3);
        QVERIFY(!isNear(wide.pixelColor(0, 0), orange));
        QTest::newRow("progressive") << progressiveJpeg(image) << orange;
        QTest::newRow("Display P3") << encode(wide) << orange;
        QTest::newRow("CMYK") << flatJpeg({64, 48}, {true, false, false, true}) << QColor(Qt::red);
        QTest::newRow("WebP") << encode(image, "webp") << orange;
        QTest::newRow("motion photo") << encode(image) + "....ftypmp42" + QByteArray(50'000, '\xFF') << orange;
    }

    void opensWhatCamerasAndEditorsWrite()
    {
        QFETCH(QByteArray, contents);
        QFETCH(QColor, colour);
        QVERIFY(isNear(PhotoFile(write(contents), {}).read({32, 24}).pixelColor(9, 9), colour));
        QVERIFY(isNear(PhotoFile(write(contents), {}).read({40, 40}, {8, 8, 40, 40}).pixelColor(9, 9), colour));
    }

    void twoHundredMegapixelsAreReducedAsTheyAreRead()
    {
        PhotoFile photo(write(withExif(flatJpeg({16'320, 12'240}, {true}))), {});
        QCOMPARE(photo.size(), QSize(12'240, 16'320));
        // Qt then refuses to allocate this square at its full size.
        const int limit = QImageReader::allocationLimit();
        QImageReader::setAllocationLimit(32);
        const auto restore = qScopeGuard([limit] { QImageReader::setAllocationLimit(limit); });
        const QImage square = photo.read({500, 500}, {0, 403, 12'237, 12'237});
        QCOMPARE(square.size(), QSize(500, 500));
        QVERIFY(isNear(square.pixelColor(499, 499), Qt::white));
    }

    void noTagIsKept()
    {
        QImage image = noise(1);
        image.setText("GPS", "48.85 N");
        for (const QByteArray& contents : {withExif(encode(image)), encode(image, "png")}) {
            QVERIFY(contents.contains("48.85"));
            const QByteArray jpeg = PhotoFile(write(contents), {}).readAsJpeg({99, 99}, {0, 0, 99, 99});
            QVERIFY(!QImage::fromData(jpeg).isNull() && !jpeg.contains("48.85") && !jpeg.contains("Exif"));
        }
    }

    void saysWhyAndWhatToDo_data()
    {
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<QString>("advice");
        const QByteArray jpeg = encode(noise(1));
        QByteArray huge = progressiveJpeg(noise(1));
        huge.replace(huge.indexOf("\xFF\xC2") + 5, 4, QByteArray::fromHex("2ee02ee0"));
        QTest::newRow("empty") << QByteArray() << "vide"
                               << "copiez";
        QTest::newRow("a signature") << jpeg.left(3) << "tronqué"
                                     << "copiez";
        QTest::newRow("half") << jpeg.left(jpeg.size() / 2) << "tronqué"
                              << "copiez";
        QTest::newRow("half a progressive") << progressiveJpeg(noise(1)).chopped(3000) << "tronqué"
                                            << "copiez";
        QTest::newRow("MP4") << QByteArray("....ftypisom....") << "vidéo"
                             << "choisissez";
        QTest::newRow("MOV") << QByteArray("....ftypqt  ....") << "vidéo"
                             << "choisissez";
        QTest::newRow("GIF") << QByteArray("GIF89a..........") << "pas une photo"
                             << "convertissez";
        QTest::newRow("huge") << flatJpeg({20'000, 11'000}, {true}) << "210"
                              << "plus petite";
        QTest::newRow("huge progressive") << huge << "120"
                                          << "plus petite";
        if (!QImageReader::supportedImageFormats().contains("heif"))
            QTest::newRow("HEIC") << QByteArray("....ftypheic....") << "HEIC"
                                  << "Le plus compatible";
        if (!QImageReader::supportedImageFormats().contains("avif"))
            QTest::newRow("AVIF") << QByteArray("....ftypavif....") << "AVIF"
                                  << "convertissez";
    }

    void saysWhyAndWhatToDo()
    {
        QFETCH(QByteArray, contents);
        QFETCH(QString, cause);
        QFETCH(QString, advice);
        const auto read = [&] { PhotoFile(write(contents), {}).read({20, 15}); };
        VERIFY_REFUSED(read(), cause);
        VERIFY_REFUSED(read(), advice);
    }

    void tellsAutomaticNamesFromChosenOnes()
    {
        for (const char* name : {"IMG_1234.JPG", "IMG_E1234 (1).jpg", "PXL_20260314_101530123.MP.jpg", "DSC01234.jpg",
                                 "_DSC0001.jpg", "DSCF0042.jpg", "P1010001.jpg", "20260314_101530.jpg",
                                 "IMG-20260314-WA0003.jpg", "WhatsApp Image 2026-03-14 at 10.15.30.jpeg",
                                 "Capture d’écran du 2026-03-14.png", "3F2504E0-4F89-41D3-9A0C-0305E82C3301.jpeg"})
            QVERIFY2(PhotoFolder::isAutomaticName(name), name);
        for (const char* name :
             {"Mamie.jpg", "Noël2025.jpg", "photo de classe.png", "IMG_1234 Léo.jpg", "café.webp", "猫.jpg"})
            QVERIFY2(!PhotoFolder::isAutomaticName(name), name);
    }

    void theSquareStartsNearTheTopAndNeverLeavesThePhoto()
    {
        QCOMPARE(PhotoSquare({3000, 4000}).pixels(), QRect(0, 100, 3000, 3000));
        QCOMPARE(PhotoSquare({4000, 3000}).pixels(), QRect(500, 0, 3000, 3000));
        Random random(1);
        for (int trial = 0; trial < 500; ++trial) {
            const QSize size(1 + random.below(1 + trial), 1 + random.below(1 + trial));
            PhotoSquare square(size);
            for (int step = 0; step < 6; ++step) {
                if (step % 2 == 0)
                    square.setZoom(random.below(600) / 100.0);
                else
                    square.centreOn(QPointF(random.below(700) - 100, random.below(700) - 100));
                QVERIFY(QRect({}, size).contains(square.pixels()));
            }
        }
    }

private:
    /// The suffix is wrong for most contents, which must not matter.
    QString write(const QByteArray& contents) const
    {
        QFile file(m_folder.filePath("photo.png"));
        if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size())
            throw std::runtime_error("the photo was not written");
        return file.fileName();
    }

    QTemporaryDir m_folder;
};

RECRE_TEST(PhotoFileTest)
#include "PhotoFileTest.moc"
