#pragma once

#include "app/kit/theme/Theme.h"

#include <QFont>
#include <QSize>

#include <optional>

namespace recre {

/// The theme, text size and motion settings. Like Qt's palette and font, they apply to the whole application.
struct Appearance {
    /// Empty to follow the desktop.
    std::optional<ThemeId> theme;
    bool largeText = false;
    bool reducedMotion = false;

    friend bool operator==(const Appearance&, const Appearance&) = default;
};

/// Applies the settings at once: widgets and scenes receive a palette or font change event.
void applyAppearance(const Appearance& appearance);
/// Reports the desktop's light or dark setting, which overrides the guess from its palette at launch.
void setDesktopDark(bool isDark);
/// Scales fonts and em() with the window, never below the size based on the system's font.
void scaleToWindow(QSize window);

const Theme& theme();
bool isMotionReduced();

/// A scope guard for printing: theme() is the light one, and drawings are painted as vectors, not through pixmaps.
class PrintScope {
public:
    PrintScope();
    ~PrintScope();
    Q_DISABLE_COPY_MOVE(PrintScope)

    static bool isActive();
};

enum class TextRole : std::uint8_t { Body, Quiet, Strong, Caption, Heading, Title, Figure, Display };

/// The system's font, scaled and styled for a role.
QFont fontFor(TextRole role);
/// The font for text on a board, sized in pixels.
QFont boardFont(qreal pixels, QFont::Weight weight = QFont::Bold);
/// `count` times the size of body text, in pixels: the unit of spacing. See EmSizes.h.
int em(qreal count = 1);
/// Like em(), but never less than the 44 pixels that a finger needs. For the sides of what is pressed.
int targetEm(qreal count = 0);

} // namespace recre
