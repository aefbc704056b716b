#include "app/memory/CardPainter.h"

#include "app/theme/Appearance.h"
#include "core/play/Grid.h"
#include "core/play/Pictures.h"

#include <QImage>
#include <QTextBoundaryFinder>

namespace recre::memory {
namespace {

qreal shortSide(const QRectF& rect)
{
    return std::min(rect.width(), rect.height());
}

void paintPicture(QPainter& painter, const QRectF& card, int picture)
{
    paintArt(painter, shrunk(card, shortSide(card) * 0.1).toRect(), QString("cards/") + allPictures()[picture].id);
}

/// In rows of five, as children learn to count them.
void paintDots(QPainter& painter, const QRectF& card, int count)
{
    const int columns = count <= 4 ? 2 : count == 6 ? 3 : 5;
    const int rows = (count + columns - 1) / columns;
    const qreal pitch = shortSide(card) * 0.84 / std::max(3, columns);
    for (int i = 0; i < count; ++i) {
        const Cell place = GridSize{columns, rows}.cellAt(i);
        const QPointF shift(place.x - (std::min(columns, count) - 1) / 2.0, place.y - (rows - 1) / 2.0);
        fillDisc(painter, card.center() + shift * pitch, pitch * 0.39,
                 i < 10 ? theme().cardBack.fill : theme().darkTile.fill);
    }
}

void paintPhoto(QPainter& painter, const QRectF& card, const Face& face, const QString& file)
{
    const QImage photo(file);
    if (photo.isNull()) {
        paintPicture(painter, card, face.number);
        return;
    }
    const qreal ratio = painter.device()->devicePixelRatioF();
    paintInRounded(painter, shrunk(card, 2).toRect(), cardRadius(card) - 2, [&](QPainter& inner, const QRectF& area) {
        QImage scaled =
            photo.scaled((area.size() * ratio).toSize(), Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
        scaled.setDevicePixelRatio(ratio);
        const QSizeF size = scaled.deviceIndependentSize();
        inner.drawImage(area.center() - QPointF(size.width(), size.height()) / 2, scaled);
    });
}

QString breakableAnywhere(QString word)
{
    constexpr QChar zeroWidthSpace(0x200B);
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, word);
    letters.toEnd();
    while (letters.toPreviousBoundary() > 0)
        word.insert(letters.position(), zeroWidthSpace);
    return word;
}

/// A word is made smaller to stay whole, but is cut rather than made too small to read.
void paintWords(QPainter& painter, const QRectF& area, const QString& text, QFont font)
{
    const QFont smallest = boardFont(std::max(9.0, shortSide(area) * 0.14));
    QStringList words = text.split(' ');
    for (QString& word : words) {
        if (QFontMetricsF(smallest).horizontalAdvance(word) > area.width() * 1.15) {
            word = breakableAnywhere(word);
            font = smallest;
        }
    }
    paintFittedText(painter, area, words.join(' '), font, theme().cardFace.ink);
}

void paintContent(QPainter& painter, const QRectF& card, const Face& face, const QString& photoFile)
{
    const qreal unit = shortSide(card);
    const QRectF inside = shrunk(card, unit * 0.07);
    QFont font = boardFont(unit * (face.kind == Face::Kind::Letter ? 0.62 : 0.42));
    switch (face.kind) {
    case Face::Kind::Picture:
        return paintPicture(painter, card, face.number);
    case Face::Kind::Dots:
        return paintDots(painter, card, face.number);
    case Face::Kind::Photo:
        return paintPhoto(painter, card, face, photoFile);
    case Face::Kind::PictureName:
        return paintFittedText(painter, inside, allPictures()[face.number].name(), boardFont(unit * 0.24),
                               theme().cardFace.ink);
    case Face::Kind::Letter:
        // Without serifs, a capital i and a small L are the same stroke.
        font.setFamilies({"DejaVu Serif", "Georgia", "serif"});
        font.setStyleHint(QFont::Serif);
        return paintFittedText(painter, inside, face.text, font, theme().cardFace.ink);
    case Face::Kind::Text:
        // Numbers and signs stay large; words keep to one size, as far as they fit.
        return paintWords(painter, inside, face.text,
                          std::ranges::count_if(face.text, [](QChar sign) { return sign.isLetter(); }) > 1
                              ? boardFont(unit * 0.24)
                              : font);
    }
}

} // namespace

QRectF cardIn(const QRectF& cell)
{
    return shrunk(cell, std::round(shortSide(cell) * 0.045));
}

qreal cardRadius(const QRectF& card)
{
    return shortSide(card) * 0.13;
}

void paintCardBack(QPainter& painter, const QRectF& cell)
{
    paintCached(painter, cell, "cardBack", [](QPainter& sprite, const QRectF& rect) {
        const QRectF card = cardIn(rect);
        const qreal unit = shortSide(card);
        const auto [fill, ink] = theme().cardBack;
        fillRounded(sprite, card.translated(0, unit * 0.03), cardRadius(card), fill.darker(135));
        fillRounded(sprite, card, cardRadius(card), fill);
        strokeRounded(sprite, shrunk(card, unit * 0.075), cardRadius(card) * 0.6, withAlpha(ink, 0.4),
                      std::max(1.0, unit * 0.018));
        const QPointF across(unit * 0.17, 0);
        const QPointF down(0, unit * 0.24);
        const QPointF centre = card.center();
        sprite.setPen(roundPen(ink, unit * 0.04));
        sprite.drawPolygon(QPolygonF({centre - across, centre - down, centre + across, centre + down}));
        fillDisc(sprite, centre, unit * 0.045, ink);
    });
}

void paintCardFace(QPainter& painter, const QRectF& cell, const Face& face, const QString& photoFile)
{
    const QString key =
        QString("card%1/%2/%3/").arg(static_cast<int>(face.kind)).arg(face.number).arg(QLocale().language()) +
        face.text;
    paintCached(painter, cell, key, [&](QPainter& sprite, const QRectF& rect) {
        const QRectF card = cardIn(rect);
        const QColor edge = mix(theme().cardFace.fill, theme().wall.ink, 0.3);
        fillRounded(sprite, card.translated(0, shortSide(card) * 0.03), cardRadius(card), edge);
        fillRounded(sprite, card, cardRadius(card), theme().cardFace.fill);
        strokeRounded(sprite, card, cardRadius(card), edge, 1.2);
        paintContent(sprite, card, face, photoFile);
    });
}

} // namespace recre::memory
