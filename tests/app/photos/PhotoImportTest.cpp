#include "app/photos/PhotoImport.h"

#include "core/play/Files.h"
#include "tests/app/photos/TestPictures.h"
#include "tests/support/TestMain.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QDirIterator>
#include <QImageReader>
#include <QPainter>
#include <QSignalSpy>

using namespace recre;
using namespace recre::pictures;

namespace {

/// A folder of photos and a library, both empty at first.
struct Folders {
    QTemporaryDir root;
    QString source = root.filePath("Mes photos");
    DeckLibrary library{root.filePath("decks")};
    QString failure;

    void add(const QString& name, const QByteArray& contents) const
    {
        const QString path = source + '/' + name;
        QDir().mkpath(QFileInfo(path).path());
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(contents);
    }

    void addMany() const
    {
        for (int i = 0; i < 20; ++i)
            add(QString("%1.jpg").arg(i), encode(noise(i)));
    }

    PhotoImport::Outcome finish(PhotoImport& import)
    {
        PhotoImport::Outcome outcome;
        QEventLoop loop;
        QObject::connect(&import, &PhotoImport::finished, &loop, [&](const PhotoImport::Outcome& given) {
            outcome = given;
            loop.quit();
        });
        QObject::connect(&import, &PhotoImport::failed, &loop, [&](const QString& cause) {
            failure = cause;
            loop.quit();
        });
        import.start();
        loop.exec();
        return outcome;
    }

    PhotoImport::Outcome import()
    {
        PhotoImport import(source, library);
        return finish(import);
    }

    QImage card(const QString& hash) const { return QImage(library.photoPath(hash)); }
    qsizetype storedCount() const
    {
        return QDir(library.photoFolder()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).size();
    }
};

} // namespace

class PhotoImportTest : public QObject {
    Q_OBJECT

private slots:
    void turnsAndReduces()
    {
        QImage image = plain(Qt::blue, {1600, 1200});
        QPainter(&image).fillRect(0, 0, 800, 1200, Qt::red);
        Folders folders;
        folders.add("IMG_1.JPG", withExif(encode(image)));
        const QString hash = folders.import().photos.value(0);
        QVERIFY(QDir(folders.source).removeRecursively());

        const QImage card = folders.card(hash);
        QCOMPARE(card.size(), QSize(512, 682));
        QVERIFY(isNear(card.pixelColor(500, 8), Qt::red));
        QVERIFY(isNear(card.pixelColor(8, 8), Qt::red));
        QVERIFY(isNear(card.pixelColor(8, 503), Qt::blue));
        const QByteArray stored = Files::read(folders.library.photoPath(hash), 1);
        QCOMPARE(QCryptographicHash::hash(stored, QCryptographicHash::Sha256).toHex(), hash.toUtf8());
        QVERIFY(!stored.contains("Exif"));
    }

    void turnsWhereverTheExifIs()
    {
        QImage image = plain(Qt::blue, {64, 32});
        QPainter(&image).fillRect(0, 0, 32, 16, Qt::red);
        for (int orientation = 1; orientation <= 8; ++orientation) {
            const auto [expected, files] = orientedFiles(image, orientation);
            for (const QByteArray& photo : files) {
                Folders folders;
                folders.add("photo.jpg", photo);
                const QImage card = folders.card(folders.import().photos.value(0));
                QCOMPARE(card.size(), expected.size());
                for (const QPoint corner : {QPoint(4, 4), QPoint(card.width() - 4, 4), QPoint(4, card.height() - 4)})
                    QVERIFY(isNear(card.pixelColor(corner), expected.pixelColor(corner)));
            }
        }
    }

    void putsTransparencyOnWhiteAndNeverEnlarges()
    {
        Folders folders;
        folders.add("a.Png", encode(plain(Qt::transparent), "png"));
        folders.add("b.jpg", encode(plain(QColor(255, 0, 0, 128), {600, 900}), "png"));
        const QStringList photos = folders.import().photos;
        QCOMPARE(photos.size(), 2);
        QCOMPARE(folders.card(photos[0]).size(), QSize(40, 30));
        QVERIFY(isNear(folders.card(photos[0]).pixelColor(5, 5), Qt::white));
        QVERIFY(isNear(folders.card(photos[1]).pixelColor(5, 5), QColor(255, 127, 127)));
    }

    void readsWebpAndTheWordsInNames()
    {
        Folders folders;
        folders.add("02_pomme_de_terre.webp", encode(plain(Qt::red, {4000, 100}), "webp"));
        folders.add("7.png", encode(noise(1), "png"));
        folders.add("arc-en-ciel (2).jpg", encode(noise(2)));
        const PhotoImport::Outcome outcome = folders.import();
        QCOMPARE(outcome.words, QStringList({"pomme de terre", "7", "arc-en-ciel"}));
        QCOMPARE(folders.card(outcome.photos[0]).size(), QSize(2048, 51));
        QVERIFY(isNear(folders.card(outcome.photos[0]).pixelColor(5, 5), Qt::red));
    }

    void leavesOutDuplicatesAndHiddenFiles()
    {
        Folders folders;
        const QByteArray photo = encode(noise(1));
        folders.add("a.jpg", photo);
        folders.add("a (copie).jpeg", photo);
        folders.add("1/2/3/with a video at its end.jpg", photo + QByteArray(9000, 'v'));
        folders.add("1/été.jpg", encode(noise(2)));
        folders.add("._a.jpg", "resource fork");
        folders.add(".thumbnails/c.jpg", encode(noise(3)));
        folders.add("film.mp4", "video");

        PhotoImport import(folders.source, folders.library);
        const QSignalSpy progress(&import, &PhotoImport::progressed);
        const PhotoImport::Outcome outcome = folders.finish(import);
        QCOMPARE(outcome.photos.size(), 2);
        QCOMPARE(outcome.duplicates, 2);
        QVERIFY(outcome.skipped.empty());
        QCOMPARE(progress.front(), QVariantList({0, 4}));
        QCOMPARE(progress.back(), QVariantList({4, 4}));
        QCOMPARE(folders.import().photos, outcome.photos);
        QCOMPARE(folders.storedCount(), 2);
    }

    void namesWhatItSkips_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<QString>("cause");
        const QByteArray jpeg = encode(noise(1));
        const QByteArray png = encode(noise(1), "png");
        QByteArray huge = jpeg;
        huge.replace(huge.indexOf("\xFF\xC0") + 5, 4, QByteArray::fromHex("4e204e20"));
        if (!QImageReader::supportedImageFormats().contains("heif")) {
            QTest::newRow("HEIC") << "b.HEIC" << QByteArray("?") << "format HEIC";
            QTest::newRow("renamed HEIC") << "b.jpg" << QByteArray("....ftypheic....") << "format HEIC";
        }
        QTest::newRow("empty") << "b.jpg" << QByteArray() << "vide";
        QTest::newRow("text") << "sous-dossier/b.png" << QByteArray("bonjour") << "pas une photo";
        QTest::newRow("half a JPEG") << "b.jpg" << jpeg.left(jpeg.size() / 2) << "tronqué";
        QTest::newRow("nearly a JPEG") << "b.jpg" << jpeg.chopped(100) << "tronqué";
        QTest::newRow("half a PNG") << "b.png" << png.left(png.size() / 2) << "tronqué";
        QTest::newRow("cut WebP") << "b.webp" << encode(noise(1), "webp").chopped(100) << "tronqué";
        QTest::newRow("too many pixels") << "b.jpg" << huge << "210 mégapixels";
        QTest::newRow("too deep") << "1/2/3/4/b.jpg" << jpeg << "3 niveaux";
    }

    void namesWhatItSkips()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, contents);
        QFETCH(QString, cause);
        Folders folders;
        folders.add("a.jpg", encode(plain(Qt::red)));
        folders.add(name, contents);
        const PhotoImport::Outcome outcome = folders.import();
        QCOMPARE(outcome.photos.size(), 1);
        QCOMPARE(outcome.skipped.size(), 1);
        QVERIFY(outcome.skipped[0].file == name || outcome.skipped[0].file + "/b.jpg" == name);
        QVERIFY2(outcome.skipped[0].cause.contains(cause), qPrintable(outcome.skipped[0].cause));
    }

    void failsWithACause()
    {
        Folders folders;
        const auto failure = [&folders] {
            folders.import();
            return std::exchange(folders.failure, {});
        };
        QVERIFY(failure().contains("n’existe pas"));
        folders.add("notes.txt", "");
        QVERIFY(failure().contains("aucune photo"));
        folders.add("a.jpg", encode(noise(1)));
        Files::write(folders.root.filePath("decks"), "a file where the library should be");
        QVERIFY(failure().contains("dossier des paquets"));
        for (int i = 0; i < Deck::maxPairs; ++i)
            folders.add(QString("%1.jpg").arg(i), "");
        QVERIFY(failure().contains("1000 photos"));
    }

    void cancellingKeepsOnlyWhatWasThere()
    {
        Folders folders;
        folders.add("0.jpg", encode(noise(0)));
        const QString earlier = folders.import().photos.value(0);
        folders.addMany();
        PhotoImport import(folders.source, folders.library);
        connect(&import, &PhotoImport::progressed, this, [&import](int done) {
            if (done == 3)
                import.cancel();
        });
        const PhotoImport::Outcome outcome = folders.finish(import);
        QVERIFY(outcome.cancelled);
        QVERIFY(outcome.photos.isEmpty());
        QCOMPARE(folders.storedCount(), 1);
        QVERIFY(!folders.card(earlier).isNull());
    }

    void destructionLeavesNothing()
    {
        Folders folders;
        folders.addMany();
        {
            PhotoImport import(folders.source, folders.library);
            import.start();
            // Without the event loop, the import cannot conclude.
            while (!QDirIterator(folders.library.photoFolder(), QDir::Files, QDirIterator::Subdirectories).hasNext())
                QThread::msleep(1);
        }
        QCOMPARE(folders.storedCount(), 0);
    }
};

RECRE_TEST(PhotoImportTest)
#include "PhotoImportTest.moc"
