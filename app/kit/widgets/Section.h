#pragma once

#include "app/kit/widgets/Panel.h"
#include "app/kit/widgets/TileGrid.h"

namespace recre {

/// A question above the thumbnails that answer it.
class Section : public Panel {
public:
    /// See TileGrid for the last two.
    Section(QWidget* heading, QSizeF least, Thumbnail::Foot foot);

    static QWidget* question(const QString& text);
    TileGrid& grid() const { return *m_grid; }

private:
    TileGrid* m_grid;
};

} // namespace recre
