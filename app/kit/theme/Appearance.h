#pragma once

#include "app/kit/theme/Theme.h"

#include <QFont>
#include <QSize>

#include <optional>

namespace recre {

/// Like Qt's palette and font, which it sets, the appearance belongs to the whole application.
struct Appearance {
    /// Empty to follow the desktop.
    std::optional<ThemeId> theme;
    bool largeText = false;
    bool reducedMotion = false;

    friend bool operator==(const Appearance&, const Appearance&) = default;
};

/// Takes effect at once: widgets and scenes hear of it as a change of palette or of font.
void applyAppearance(const Appearance& appearance);
/// For a desktop that says more than its palette did at launch.
void setDesktopDark(bool isDark);
/// Everything grows with the window, from the size of the system's font.
void scaleToWindow(QSize window);

const Theme& theme();
bool isMotionReduced();

/// While one lives, theme() is the pale one, and what is usually painted through a pixmap stays vector.
class OnPaper {
public:
    OnPaper();
    ~OnPaper();
    Q_DISABLE_COPY_MOVE(OnPaper)

    static bool isActive();
};

enum class TextRole : std::uint8_t { Body, Quiet, Strong, Caption, Heading, Title, Figure, Display };

/// The system's font, in proportion to its size.
QFont fontFor(TextRole role);
/// For lettering on a board.
QFont boardFont(qreal pixels, QFont::Weight weight = QFont::Bold);
/// That many times the size of body text, in pixels: the unit of spacing. See Unit.h.
int em(qreal count = 1);

} // namespace recre
