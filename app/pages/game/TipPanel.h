#pragma once

#include "app/games/frontend/Commentary.h"
#include "app/kit/widgets/Panel.h"

namespace recre {

/// Shows a tip, with a button for each of its offers.
class TipPanel : public Panel {
public:
    /// Its text is named `name` followed by "Text".
    TipPanel(const QString& name, Hue hue);

    /// A tip that reads the same keeps its buttons, and so the keyboard's focus.
    void setTip(Tip tip);
    /// In a row, it is no higher than a button unless its text is long.
    void setDirection(Qt::Orientation direction);
    const Tip& tip() const { return m_tip; }

private:
    void fill();

    Tip m_tip;
    Qt::Orientation m_direction = Qt::Vertical;
};

} // namespace recre
