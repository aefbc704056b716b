#pragma once

#include "core/play/Random.h"

#include <QBuffer>
#include <QImage>
#include <QImageReader>
#include <QPainter>
#include <QtEndian>

/// Makes the picture files that the tests open.
namespace recre::pictures {

inline QByteArray encode(const QImage& image, const char* format = "jpeg")
{
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

inline QImage plain(const QColor& colour, QSize size = {40, 30})
{
    QImage image(size, QImage::Format_ARGB32);
    image.fill(colour);
    return image;
}

inline QImage noise(int seed)
{
    Random random(seed);
    QImage image(200, 150, QImage::Format_RGB32);
    for (int i = 0; i < image.width() * image.height(); ++i)
        image.setPixel(i % image.width(), i / image.width(), static_cast<QRgb>(random.next()));
    return image;
}

inline QByteArray exifFor(int orientation)
{
    return QByteArray::fromHex("4d4d002a00000008 0001 011200030000000100 0" + QByteArray::number(orientation) +
                               " 0000 00000000");
}

/// By default, that of a phone held upright: the picture is to be turned clockwise.
inline QByteArray withExif(QByteArray jpeg, int orientation = 6)
{
    return jpeg.insert(2, QByteArray::fromHex("ffe10022 457869660000") + exifFor(orientation));
}

/// One stored image with one Exif orientation, in each kind of file that can have one.
struct OrientedFiles {
    QImage upright;
    QByteArrayList files;
};

inline OrientedFiles orientedFiles(const QImage& stored, int orientation)
{
    QByteArray jpeg = withExif(encode(stored), orientation);
    QBuffer buffer(&jpeg);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    const QByteArray xmp = QByteArray::fromHex("ffe1001f") + QByteArray("http://ns.adobe.com/xap/1.0/", 29);
    // Its checksum is wrong, for which libpng only skips the chunk.
    QByteArray png = encode(stored, "png");
    png.insert(png.size() - 12, QByteArray::fromHex("0000001a") + "eXIf" + exifFor(orientation) + "sum.");
    QByteArray webp = encode(stored, "webp") + "EXIF" + QByteArray::fromHex("1a000000") + exifFor(orientation);
    qToLittleEndian(static_cast<quint32>(webp.size() - 8), webp.data() + 4);
    return {reader.read(), {jpeg, QByteArray(jpeg).insert(2, xmp), png, webp}};
}

inline bool isNear(const QColor& a, const QColor& b)
{
    return std::abs(a.red() - b.red()) + std::abs(a.green() - b.green()) + std::abs(a.blue() - b.blue()) < 30;
}

/// Red, green, blue and yellow quarters, in reading order.
inline QImage quarters(QSize size)
{
    QImage image = plain(Qt::yellow, size);
    QPainter painter(&image);
    painter.fillRect(0, 0, size.width(), size.height() / 2, Qt::green);
    painter.fillRect(0, 0, size.width() / 2, size.height(), Qt::blue);
    painter.fillRect(0, 0, size.width() / 2, size.height() / 2, Qt::red);
    painter.end();
    return image;
}

/// A baseline JPEG of one colour, which Qt could not write: it may be CMYK, and huge without taking memory. Each
/// component is at its highest or its lowest. Four components are inverted inks, as Adobe's programs store them.
inline QByteArray flatJpeg(QSize size, const std::vector<bool>& areHigh)
{
    const auto count = static_cast<int>(areHigh.size());
    QByteArray jpeg("\xFF\xD8");
    const auto word = [](qsizetype value) {
        return QByteArray::fromHex(QByteArray::number(value, 16).rightJustified(4, '0'));
    };
    const auto add = [&](char marker, const QByteArray& body) {
        jpeg.append('\xFF').append(marker).append(word(body.size() + 2) + body);
    };
    if (count == 4)
        add('\xEE', "Adobe" + QByteArray::fromHex("0064 0000 0000 00"));
    add('\xDB', QByteArray(1, 0) + QByteArray(64, 8));
    QByteArray frame = QByteArray(1, 8) + word(size.height()) + word(size.width()) + static_cast<char>(count);
    QByteArray scan(1, static_cast<char>(count));
    for (int id = 1; id <= count; ++id) {
        frame += static_cast<char>(id) + QByteArray::fromHex("1100");
        scan += static_cast<char>(id) + QByteArray(1, 0);
    }
    add('\xC0', frame);
    // The code 0 means "as the block before" and then "no detail". The code 10 announces a change of seven bits.
    add('\xC4', QByteArray::fromHex("00 0101") + QByteArray(14, 0) + QByteArray::fromHex("0007"));
    add('\xC4', QByteArray::fromHex("10 01") + QByteArray(16, 0));
    add('\xDA', scan + QByteArray::fromHex("003f00"));
    QByteArray bits;
    for (const bool isHigh : areHigh)
        bits += isHigh ? "1011111110" : "1000000000";
    for (qsizetype at = 0; at < bits.size(); at += 8)
        jpeg += static_cast<char>(bits.mid(at, 8).leftJustified(8, '0').toInt(nullptr, 2));
    const qsizetype blocks = qsizetype{(size.width() + 7) / 8} * ((size.height() + 7) / 8) * count;
    return jpeg + QByteArray((blocks - count + 3) / 4, 0) + "\xFF\xD9";
}

} // namespace recre::pictures
