#pragma once

#include "app/kit/services/DailyWork.h"
#include "app/kit/widgets/Tile.h"

namespace recre {

/// The strip at the top of HomePage: the day's work, and a mark for each round or pair.
class WorkCard : public Tile {
    Q_OBJECT

public:
    WorkCard();

    /// With `namesPupil`, the card says whose work it is.
    void setWork(const DailyWork& work, bool namesPupil);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintProgress(QPainter& painter, const QRectF& area) const;

    WorkProgress m_progress;
    QString m_caption;
};

/// Paints the picture that stands for the day's work.
void paintWorkEmblem(QPainter& painter, const QRectF& rect);

} // namespace recre
