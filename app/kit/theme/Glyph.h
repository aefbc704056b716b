#pragma once

#include "app/kit/theme/Painting.h"

#include <QIcon>

namespace recre {

/// Line drawings for buttons, in the colour of the text. Fonts cannot be trusted to hold such signs.
enum class Glyph : std::uint8_t {
    Back,
    ChevronUp,
    ChevronDown,
    Check,
    Close,
    Undo,
    Redo,
    Bulb,
    Play,
    Pause,
    Plus,

    Arrow,
    Pencil,
    Printer,
    Question,
    Sliders,
    Trophy,
    Forward,
    Home,
    Eye,
    Lock,
    Speaker,
    Shrink,
    Restart
};

void paintGlyph(QPainter& painter, Glyph glyph, const QRectF& rect, const QColor& colour);

/// glyphIcon() and drawnIcon() make icons that are drawn anew each time, so they follow the theme and stay sharp.
QIcon glyphIcon(Glyph glyph);
QIcon drawnIcon(Drawing drawing);

} // namespace recre
