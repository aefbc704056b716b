#include "app/kit/theme/Appearance.h"

#include "app/kit/theme/EmSizes.h"
#include "app/kit/theme/Style.h"

#include <QApplication>
#include <QPixmapCache>
#include <QScreen>
#include <QStyleHints>
#include <QToolTip>

namespace recre {
namespace {

struct Desktop {
    bool isDark;
    QFont font;
};

struct Current {
    Appearance appearance;
    ThemeId theme = ThemeId::Cahier;
    qreal zoom = 1;
    qreal em = 14;
    int paperScopes = 0;
};

Current current;

/// Reads the desktop's palette and font. Must run before ours replace them.
Desktop readDesktop()
{
    const QPalette palette = QApplication::palette();
    bool isDark = palette.window().color().lightness() < palette.windowText().color().lightness();
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    isDark = isDark || QApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark;
#endif
    return {isDark, QApplication::font()};
}

QFont scaled(QFont font, qreal factor)
{
    if (font.pointSizeF() > 0)
        font.setPointSizeF(font.pointSizeF() * factor);
    else
        font.setPixelSize(qRound(font.pixelSize() * factor));
    return font;
}

Desktop& desktop()
{
    static Desktop read = readDesktop();
    return read;
}

QFont bodyFont()
{
    return scaled(desktop().font, (current.appearance.largeText ? 1.33 : 1.09) * current.zoom);
}

void applyUnit()
{
    const QFont font = bodyFont();
    const qreal pixelsPerPoint = QApplication::primaryScreen()->logicalDotsPerInchY() / 72;
    const qreal unit = font.pointSizeF() > 0 ? font.pointSizeF() * pixelsPerPoint : font.pixelSize();
    if (std::exchange(current.em, unit) != unit)
        emit EmSizes::instance().changed();
    QApplication::setFont(font);
}

} // namespace

void applyAppearance(const Appearance& appearance)
{
    const bool isDark = desktop().isDark;
    if (qobject_cast<Style*>(QApplication::style()) == nullptr) {
        QApplication::setStyle(new Style);
        // Room for a table of cards at 3840 × 2160.
        QPixmapCache::setCacheLimit(64 * 1024);
    }

    current.theme = appearance.theme.value_or(isDark ? ThemeId::Ardoise : ThemeId::Cahier);
    current.appearance = appearance;
    QPixmapCache::clear();
    applyUnit();
    QApplication::setPalette(theme().palette());
    QToolTip::setPalette(theme().palette());
}

void setDesktopDark(bool isDark)
{
    if (std::exchange(desktop().isDark, isDark) != isDark && !current.appearance.theme)
        applyAppearance(current.appearance);
}

void scaleToWindow(QSize window)
{
    // The largest window that is not zoomed. Zoom goes in tenths, so that resizing does not lay out at each pixel.
    constexpr QSizeF plain(1000, 600);
    if (window.height() > window.width())
        window.transpose();
    const qreal room = std::min(window.width() / plain.width(), window.height() / plain.height());
    if (const qreal zoom = std::max(1.0, std::floor(room * 10) / 10); std::exchange(current.zoom, zoom) != zoom)
        applyUnit();
}

const Theme& theme()
{
    return themeFor(PrintScope::isActive() ? ThemeId::Cahier : current.theme);
}

bool isMotionReduced()
{
    return current.appearance.reducedMotion;
}

PrintScope::PrintScope()
{
    ++current.paperScopes;
}

PrintScope::~PrintScope()
{
    --current.paperScopes;
}

bool PrintScope::isActive()
{
    return current.paperScopes > 0;
}

QFont fontFor(TextRole role)
{
    constexpr std::array sizes{1.0, 1.0, 1.0, 0.82, 1.12, 1.5, 2.2, 2.8};
    QFont font = scaled(bodyFont(), sizes[static_cast<std::size_t>(role)]);
    font.setBold(role != TextRole::Body && role != TextRole::Quiet);
    if (role == TextRole::Caption)
        font.setCapitalization(QFont::AllUppercase);
    return font;
}

QFont boardFont(qreal pixels, QFont::Weight weight)
{
    QFont font = QApplication::font();
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setWeight(weight);
    return font;
}

int em(qreal count)
{
    return qRound(current.em * count);
}

int targetEm(qreal count)
{
    constexpr int fingerPixels = 44;
    return std::max(fingerPixels, em(count));
}

} // namespace recre
