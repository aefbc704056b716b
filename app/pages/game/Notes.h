#pragma once

#include "app/games/frontend/Commentary.h"
#include "app/kit/widgets/ScrollArea.h"

namespace recre {

class Panel;
class TipPanel;

/// The hint, the notice and the legend: under a lone player's card, or else in the line under the board.
class Notes : public ScrollArea {
    Q_OBJECT

public:
    explicit Notes(QWidget* parent);

    /// Returns whether they read otherwise now.
    bool setTips(Tip notice, Tip tip);
    void setLegend(std::vector<LegendEntry> legend);
    /// They form a column if that height under a card allows it, and otherwise a row.
    void fitTo(int height);
    bool isShownAs(Qt::Orientation direction) const { return !isHidden() && m_direction == direction; }
    bool isEmpty() const;
    /// There is a legend, and no room for it.
    bool foldsLegend() const;
    void showLegendInDialog();

private:
    TipPanel* m_tip;
    TipPanel* m_notice;
    recre::Panel* m_legend;
    std::vector<LegendEntry> m_entries;
    Qt::Orientation m_direction = Qt::Vertical;
};

} // namespace recre
