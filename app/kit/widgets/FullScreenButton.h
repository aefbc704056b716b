#pragma once

#include "app/kit/widgets/Button.h"

namespace recre {

/// The button that leaves full screen. Every page has one, which the PageStack connects and shows.
class FullScreenButton : public Button {
    Q_OBJECT

public:
    explicit FullScreenButton(QWidget* parent = nullptr) : Button(tr("Quitter le plein écran"), Glyph::Shrink, parent)
    {
        setCompact(true);
        hide();
    }
};

} // namespace recre
