#include "app/photos/CardPhoto.h"

#include "app/photos/Orientation.h"
#include "core/play/UserError.h"

#include <QBuffer>
#include <QColorSpace>
#include <QFile>
#include <QImageReader>
#include <QPainter>

#include <mutex>

namespace recre {
namespace {

constexpr int jpegQuality = 88;
constexpr qint64 megapixel = 1'000'000;

/// Qt's decoders cannot be interrupted, and fill what a truncated JPEG lacks with grey. So the file ends early
/// when the work is cancelled, and remembers whether the decoder asked for more than there is.
class WatchedFile : public QFile {
public:
    WatchedFile(const QString& path, Cancellation cancellation) : QFile(path), m_cancellation(std::move(cancellation))
    {
    }

    bool hasRunOut() const { return m_hasRunOut; }

protected:
    qint64 readData(char* data, qint64 maxSize) override
    {
        const qint64 count = m_cancellation.isRequested() ? 0 : QFile::readData(data, maxSize);
        m_hasRunOut |= count <= 0 && maxSize > 0;
        return count;
    }

private:
    Cancellation m_cancellation;
    bool m_hasRunOut = false;
};

/// Detects the image format from the contents, as photos are often renamed without being converted.
QByteArray formatOf(QIODevice& file)
{
    const QByteArray start = file.peek(12);
    if (start.isEmpty())
        throw UserError(CardPhoto::tr("le fichier est vide"));
    if (start.startsWith("\xFF\xD8"))
        return "jpeg";
    if (start.startsWith("\x89PNG"))
        return "png";
    if (start.startsWith("RIFF") && start.endsWith("WEBP"))
        return "webp";
    if (start.mid(4).startsWith("ftyphei") || start.mid(4) == "ftypmif1")
        throw UserError(CardPhoto::tr("malgré son nom, cette photo est au format HEIC ; convertissez-la en JPEG"));
    throw UserError(CardPhoto::tr("ce n’est pas une photo JPEG, PNG ou WebP"));
}

QImage decode(WatchedFile& file)
{
    const QByteArray format = formatOf(file);
    QImageReader reader(&file, format);
    const QSize size = reader.size();
    const int limit = format == "jpeg" ? CardPhoto::maxJpegMegapixels : CardPhoto::maxWholeMegapixels;
    const qint64 pixels = qint64{size.width()} * size.height();
    if (pixels > limit * megapixel)
        throw UserError(CardPhoto::tr("l’image dépasse la limite de %1 mégapixels").arg(limit));
    QSize reduced = size.scaled(CardPhoto::maxShortSide, CardPhoto::maxShortSide, Qt::KeepAspectRatioByExpanding);
    reduced = reduced.boundedTo(size.scaled(CardPhoto::maxLongSide, CardPhoto::maxLongSide, Qt::KeepAspectRatio));
    if (std::max(reduced.width(), reduced.height()) < std::max(size.width(), size.height()))
        reader.setScaledSize(reduced.expandedTo({1, 1}));

    // A progressive file of this size takes hundreds of megabytes, so decode one at a time.
    static std::mutex oneAtATime;
    std::unique_lock turn(oneAtATime, std::defer_lock);
    if (pixels > CardPhoto::maxWholeMegapixels * megapixel)
        turn.lock();
    QImage image = reader.read();
    if (reader.error() == QImageReader::UnsupportedFormatError)
        throw UserError(
            CardPhoto::tr("le module de Qt qui lit le format %1 n’est pas installé").arg(QString(format).toUpper()));
    // The WebP decoder reads the whole file first, and detects truncation by itself.
    if (image.isNull() || (format != "webp" && file.hasRunOut()))
        throw UserError(CardPhoto::tr("le fichier est tronqué ou abîmé"));
    const uchar* contents = file.map(0, file.size());
    return contents != nullptr ? image.transformed(uprightFor({contents, file.size()})) : image;
}

QImage onWhite(QImage image)
{
    image.convertTo(QImage::Format_ARGB32);
    // Recent phones use a wider range of colours, which looks dull if taken for sRGB.
    if (image.colorSpace().isValid())
        image.convertToColorSpace(QColorSpace::SRgb);
    QImage card(image.size(), QImage::Format_RGB32);
    card.fill(Qt::white);
    QPainter(&card).drawImage(card.rect(), image);
    return card;
}

} // namespace

QByteArray CardPhoto::make(const QString& path, const Cancellation& cancellation)
{
    WatchedFile file(path, cancellation);
    // Unbuffered, or reading ahead would reach the end of an intact file and make it look truncated.
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        throw UserError(tr("vous n’avez pas le droit de lire ce fichier"));
    QBuffer jpeg;
    if (!onWhite(decode(file)).save(&jpeg, "jpeg", jpegQuality))
        throw UserError(tr("la photo n’a pas pu être convertie"));
    return jpeg.data();
}

} // namespace recre
