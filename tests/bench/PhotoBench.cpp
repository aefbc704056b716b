#include "app/photos/PhotoImport.h"
#include "core/play/Files.h"
#include "core/play/Random.h"

#include <QBuffer>
#include <QElapsedTimer>
#include <QImage>
#include <QImageWriter>
#include <QSignalSpy>
#include <QTest>

#include <sys/resource.h>

using namespace recre;

namespace {

constexpr int photoCount = 200;

/// 12 megapixels of grainy gradients, which weigh about as much as a phone's photo.
QByteArray makeJpeg(bool isProgressive)
{
    Random random(1);
    QImage image(4000, 3000, QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            const int grain = random.below(24);
            line[x] = qRgb(x / 18 + grain, y / 14 + grain, (x + y) / 32 + grain);
        }
    }
    QBuffer buffer;
    QImageWriter writer(&buffer, "jpeg");
    writer.setQuality(90);
    writer.setProgressiveScanWrite(isProgressive);
    writer.write(image);
    return buffer.data();
}

/// Another picture without encoding again: the first step of the first quantisation table sets the contrast.
QByteArray variant(QByteArray jpeg, int number)
{
    const qsizetype table = jpeg.indexOf("\xFF\xDB") + 5;
    jpeg[table] = static_cast<char>(1 + number % 4);
    jpeg[table + 1] = static_cast<char>(1 + number / 4 * 4);
    return jpeg;
}

long peakMegabytes()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss / 1024;
}

} // namespace

/// The peak is the whole process's, so it includes making the photos.
class PhotoBench : public QObject {
    Q_OBJECT

private slots:
    void imports_data()
    {
        QTest::addColumn<bool>("isProgressive");
        QTest::newRow("as phones save them") << false;
        QTest::newRow("progressive") << true;
    }

    void imports()
    {
        QFETCH(bool, isProgressive);
        const QTemporaryDir source;
        const QTemporaryDir decks;
        const QByteArray jpeg = makeJpeg(isProgressive);
        for (int i = 0; i < photoCount; ++i)
            Files::write(source.filePath(QString("%1.jpg").arg(i)), variant(jpeg, i));

        PhotoImport import(source.path(), DeckLibrary(decks.path()));
        QSignalSpy finished(&import, &PhotoImport::finished);
        QElapsedTimer timer;
        timer.start();
        import.start();
        QVERIFY(finished.wait(600'000));
        qInfo("%d photos of %lld kB: %lld ms, peak %ld MB", photoCount, jpeg.size() / 1024, timer.elapsed(),
              peakMegabytes());
        QCOMPARE(finished[0][0].value<PhotoImport::Outcome>().photos.size(), photoCount);
        QVERIFY(peakMegabytes() < 200);

        auto abandoned = std::make_unique<PhotoImport>(source.path(), DeckLibrary(decks.path()));
        abandoned->start();
        QTest::qWait(1000);
        timer.start();
        abandoned.reset();
        qInfo("abandoned in %lld ms", timer.elapsed());
    }
};

QTEST_GUILESS_MAIN(PhotoBench)
#include "PhotoBench.moc"
