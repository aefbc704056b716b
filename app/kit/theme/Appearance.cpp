#include "app/kit/theme/Appearance.h"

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
    ThemeId theme = ThemeId::Cahier;
    bool reducedMotion = false;
    qreal em = 14;
};

Current current;

/// Read before our own palette and font hide it.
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

} // namespace

void applyAppearance(const Appearance& appearance)
{
    static const Desktop desktop = readDesktop();
    if (qobject_cast<Style*>(QApplication::style()) == nullptr) {
        QApplication::setStyle(new Style);
        // Room for a table of cards at 3840 × 2160.
        QPixmapCache::setCacheLimit(64 * 1024);
    }

    const QFont font = scaled(desktop.font, appearance.largeText ? 1.33 : 1.09);
    const qreal pixelsPerPoint = QApplication::primaryScreen()->logicalDotsPerInchY() / 72;
    current = {.theme = appearance.theme.value_or(desktop.isDark ? ThemeId::Ardoise : ThemeId::Cahier),
               .reducedMotion = appearance.reducedMotion,
               .em = font.pointSizeF() > 0 ? font.pointSizeF() * pixelsPerPoint : font.pixelSize()};
    QPixmapCache::clear();
    QApplication::setFont(font);
    QApplication::setPalette(theme().palette());
    QToolTip::setPalette(theme().palette());
}

const Theme& theme()
{
    return themeFor(current.theme);
}

bool isMotionReduced()
{
    return current.reducedMotion;
}

QFont fontFor(TextRole role)
{
    constexpr std::array sizes{1.0, 1.0, 1.0, 0.82, 1.12, 1.5, 2.2, 2.8};
    QFont font = scaled(QApplication::font(), sizes[static_cast<std::size_t>(role)]);
    font.setBold(role != TextRole::Body && role != TextRole::Quiet);
    if (role == TextRole::Caption)
        font.setCapitalization(QFont::AllUppercase);
    return font;
}

QFont boardFont(qreal pixels)
{
    QFont font = QApplication::font();
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setBold(true);
    return font;
}

int em(qreal count)
{
    return qRound(current.em * count);
}

} // namespace recre
