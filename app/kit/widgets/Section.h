#pragma once

#include "app/kit/widgets/Panel.h"
#include "app/kit/widgets/TileGrid.h"

namespace recre {

/// A panel with a heading (a question) above a TileGrid of possible answers.
class Section : public Panel {
public:
    /// `least` and `foot` are passed to TileGrid.
    Section(QWidget* heading, QSizeF least, Thumbnail::Foot foot);

    static QWidget* question(const QString& text);
    TileGrid& grid() const { return *m_grid; }

private:
    TileGrid* m_grid;
};

} // namespace recre
