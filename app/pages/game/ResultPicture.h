#pragma once

#include "app/kit/theme/Portrait.h"
#include "app/kit/theme/Tween.h"

#include <QWidget>

namespace recre {

/// The picture at the top of EndPanel: portraits over a background of rays, with a crown or the stars won.
class ResultPicture : public QWidget {
    Q_OBJECT

public:
    /// A picture newly earned for the album.
    struct Prize {
        QString picture;
        /// Who earned it. Empty in a game for one.
        std::vector<Portrait> owners;
    };

    struct Content {
        /// The winner, or those who have drawn.
        std::vector<Portrait> faces;
        bool isTriumph = false;
        std::optional<int> stars;
        std::vector<Prize> stickers;
    };

    ResultPicture(Hue hue, QWidget* parent) : QWidget(parent), m_hue(hue) {}

    void setContent(Content content);
    /// Animates the crown dropping, or the stars appearing one by one, after `delay`.
    void reveal(std::chrono::milliseconds delay);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF faceRect() const;
    std::vector<QRectF> facePlaces() const;
    QRectF awardRect() const;
    void paintStickers(QPainter& painter, const QRectF& backdropRect) const;
    void paintBackdrop(QPainter& painter, const QRectF& rect, const QRect& exposed) const;

    Hue m_hue;
    Content m_content;
    Tween m_award{[this] { update(awardRect().toAlignedRect()); }};
};

} // namespace recre
