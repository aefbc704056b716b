#pragma once

#include "app/games/frontend/GameTexts.h"
#include "app/kit/widgets/ScrollArea.h"

namespace recre {

class Panel;
class TipPanel;

/// The GameArea's hint, notice and legend. They go under a lone player's card, or else in the footer.
class Notes : public ScrollArea {
    Q_OBJECT

public:
    explicit Notes(QWidget* parent);

    /// Sets both tips, and returns whether either text has changed.
    bool setTips(Tip notice, Tip tip);
    void setLegend(std::vector<LegendEntry> legend);
    /// Arranges the notes as a column if `height`, the space under the card, is enough, and otherwise as a row.
    void fitTo(int height);
    bool isShownAs(Qt::Orientation direction) const { return !isHidden() && m_direction == direction; }
    bool isEmpty() const;
    /// Whether there is a legend that is hidden for lack of room.
    bool isLegendCollapsed() const;
    void showLegendInDialog();

private:
    TipPanel* m_tip;
    TipPanel* m_notice;
    recre::Panel* m_legend;
    std::vector<LegendEntry> m_entries;
    Qt::Orientation m_direction = Qt::Vertical;
};

} // namespace recre
