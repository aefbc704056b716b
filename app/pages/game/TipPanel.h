#pragma once

#include "app/games/frontend/GameTexts.h"
#include "app/kit/widgets/Panel.h"

namespace recre {

/// Shows a Tip inside Notes, with a button for each of its offers.
class TipPanel : public Panel {
public:
    /// `name` is the object name. The text label's is `name` followed by "Text".
    TipPanel(const QString& name, Hue hue);

    /// Shows `tip`. If its texts are unchanged, the buttons are kept, and so is the keyboard focus.
    void setTip(Tip tip);
    /// Lays the panel out as a column or a row. A row is no higher than a button unless its text is long.
    void setDirection(Qt::Orientation direction);
    const Tip& tip() const { return m_tip; }

private:
    void fill();

    Tip m_tip;
    Qt::Orientation m_direction = Qt::Vertical;
};

} // namespace recre
