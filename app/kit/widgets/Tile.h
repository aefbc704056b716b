#pragma once

#include "app/kit/theme/Painting.h"
#include "app/kit/theme/Theme.h"

#include <QAbstractButton>

#include <optional>

namespace recre {

/// A large button with a picture above a few lines of text: a game on the home page, a level in a picker.
/// The arrow keys move to the neighbouring tile.
class Tile : public QAbstractButton {
    Q_OBJECT

public:
    struct Content {
        Drawing picture;
        QString title;
        QString subtitle;
        QString footer;
        /// Shows the footer as a pill of that colour.
        std::optional<Hue> emphasis;
        /// Shown beside the footer.
        std::optional<int> stars;
    };
    enum class Size : std::uint8_t { Large, Small };

    explicit Tile(Size size, QWidget* parent = nullptr);

    void setContent(Content content);
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void paintText(QPainter& painter, QRectF area, qreal unit) const;
    void paintFooter(QPainter& painter, QRectF area, qreal unit) const;
    qreal textHeight(qreal unit) const;
    void focusNeighbour(QPoint way);

    Size m_size;
    Content m_content;
};

} // namespace recre
