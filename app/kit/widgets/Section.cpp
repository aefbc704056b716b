#include "app/kit/widgets/Section.h"

#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Label.h"

namespace recre {

Section::Section(QWidget* heading, QSizeF least, Thumbnail::Foot foot) : m_grid(new TileGrid(least, foot))
{
    setMargins(column(), {0.6, 0.6, 0.6, 0.7});
    setSpacing(column(), 0.25);
    setMargins(heading, {0.4, 0, 0, 0});
    column()->addWidget(heading, 0, Qt::AlignLeft);
    column()->addWidget(m_grid, 1);
}

QWidget* Section::question(const QString& text)
{
    return new Label(TextRole::Title, text);
}

} // namespace recre
