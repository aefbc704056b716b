#pragma once

#include "app/kit/theme/Reaction.h"

#include <QWidget>

namespace recre {

/// The side of TreasuresPage: a large portrait with its name, and the item that is being looked at.
class WearerPanel : public QWidget {
public:
    struct Content {
        Portrait face;
        /// Empty for a small child, as is `itemName`.
        QString name;
        /// Empty for a hat or a sticker, which the portrait shows.
        Drawing item;
        QString itemName;
    };

    void setContent(Content content);
    void react(Expression expression) { m_reaction.start(expression); }
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Places {
        QRectF face;
        QRectF name;
        QRectF item;
        QRectF itemName;
    };

    Places places() const;

    Content m_content;
    Reaction m_reaction{[this] { update(places().face.toAlignedRect()); }};
};

} // namespace recre
