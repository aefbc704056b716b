#pragma once

#include "app/kit/theme/Confetti.h"
#include "app/kit/theme/Portrait.h"
#include "app/kit/theme/Tween.h"

#include <QWidget>

namespace recre {

/// The picture at the top of EndPanel: portraits over a background of rays, with a crown or the stars won.
class ResultPicture : public QWidget {
    Q_OBJECT

public:
    /// The computer that a lone person has played against.
    struct Rival {
        Portrait face;
        /// What it says of the result. Empty for a small child.
        QString remark;
    };

    struct Content {
        /// The winner, or those who have drawn.
        std::vector<Portrait> faces;
        Celebration celebration = Celebration::None;
        std::optional<int> stars;
        std::optional<Rival> rival;
    };

    ResultPicture(Hue hue, QWidget* parent) : QWidget(parent), m_hue(hue) {}

    void setContent(Content content);
    /// Animates the crown dropping, or the stars appearing one by one, and a record's rosette, after `delay`.
    void reveal(std::chrono::milliseconds delay);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool isTriumph() const { return m_content.celebration != Celebration::None; }
    QRectF faceRect() const;
    std::vector<QRectF> facePlaces() const;
    QRectF awardRect() const;
    QRectF backdropRect() const;
    /// The part of the backdrop to the left of the faces. The right one is its mirror image.
    QRectF sideRect() const;
    QRectF rosetteRect() const;
    void paintBackdrop(QPainter& painter, const QRect& exposed) const;
    void paintRival(QPainter& painter, const Rival& rival) const;

    Hue m_hue;
    Content m_content;
    Tween m_award{[this] { update(awardRect().toAlignedRect()); }};
    Tween m_rosette{[this] { update(rosetteRect().toAlignedRect()); }};
};

} // namespace recre
