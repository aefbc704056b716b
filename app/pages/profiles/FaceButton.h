#pragma once

#include "app/kit/theme/Portrait.h"
#include "app/kit/widgets/Tile.h"

namespace recre {

/// A round portrait to press. If it has a Content::title, that is shown underneath; if checkable, a tick says it is
/// checked.
class FaceButton : public Tile {
    Q_OBJECT

public:
    /// `side` is the preferred width, in ems.
    explicit FaceButton(qreal side, QWidget* parent = nullptr);

    /// Shows `face`, with `name` underneath unless it is empty.
    void setFace(const Portrait& face, const QString& name = {});
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void nextCheckState() override {}
    void paintEvent(QPaintEvent* event) override;

private:
    qreal m_side;
    Hue m_hue = Hue::Blue;
};

/// Paints the dashed circle and plus sign that stand for somebody else.
void paintNewFace(QPainter& painter, const QRectF& rect);

} // namespace recre
