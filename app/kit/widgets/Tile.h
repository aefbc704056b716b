#pragma once

#include "app/kit/theme/Painting.h"

#include <QAbstractButton>

#include <optional>

namespace recre {

/// A large button with a picture above a few lines of text. The arrow keys move to the neighbouring tile.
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
        std::optional<int> stars;
    };

    const Content& content() const { return m_content; }
    void setContent(Content content);

signals:
    /// Emitted after clicked(), when Enter was pressed on the tile or it was double-clicked.
    void confirmed();

protected:
    explicit Tile(QWidget* parent);

    /// The tile's rectangle without the room for its focus ring, shifted when hovered or pressed.
    QRectF face() const;
    void paintFocusRing(QPainter& painter, qreal radius) const;
    void paintFooter(QPainter& painter, QRectF line, Qt::Alignment side) const;

    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    Content m_content;
};

} // namespace recre
