#pragma once

#include "app/games/frontend/Commentary.h"
#include "app/kit/widgets/Panel.h"

namespace recre {

/// Shows a tip, with a button for each of its offers.
class TipPanel : public Panel {
public:
    /// Its text is named `name` followed by "Text".
    TipPanel(const QString& name, Hue hue, QWidget* parent);

    /// A tip that reads the same keeps its buttons, and so the keyboard's focus.
    void setTip(Tip tip);
    const Tip& tip() const { return m_tip; }

private:
    Tip m_tip;
};

} // namespace recre
