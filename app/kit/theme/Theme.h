#pragma once

#include <QColor>
#include <QPalette>

#include <array>
#include <cstdint>

namespace recre {

enum class ThemeId : std::uint8_t { Cahier, Ardoise, Contrast };

/// A family of accent colours. Each game picks one, so that the theme names no game.
enum class Hue : std::uint8_t { Indigo, Coral, Blue, Green, Violet, Gold, Pink };

inline constexpr std::array allThemes{ThemeId::Cahier, ThemeId::Ardoise, ThemeId::Contrast};
inline constexpr std::array allHues{Hue::Indigo, Hue::Coral, Hue::Blue, Hue::Green, Hue::Violet, Hue::Gold, Hue::Pink};
/// The hues that tell players apart. Indigo is too close to blue, and gold to the colour of walls.
inline constexpr std::array playerHues{Hue::Coral, Hue::Blue, Hue::Green, Hue::Violet, Hue::Pink};

/// Every colour of the application. Painting code reads the current one from theme().
struct Theme {
    /// The colour of a surface, and that of what is drawn on it.
    struct Pair {
        QColor fill;
        QColor ink;
    };

    ThemeId id = ThemeId::Cahier;
    QColor page;
    QColor card;
    QColor text;
    QColor quiet;
    QColor line;
    /// The border colour of input controls.
    QColor control;
    QColor focus;
    QColor onAccent;
    std::array<QColor, allHues.size()> accents;
    /// Soft background colours, by Hue, on which text stays readable.
    std::array<QColor, allHues.size()> tints;
    QColor star;

    Pair darkTile;
    Pair lightTile;
    Pair cardBack;
    Pair cardFace;
    QColor ruling;
    Pair felt;
    Pair wood;

    std::array<QColor, 2> grass;
    Pair hedge;
    Pair wall;
    Pair ice;
    Pair eye;
    QColor tongue;

    Pair court;
    QColor ball;

    QColor accent(Hue hue) const { return accents[static_cast<std::size_t>(hue)]; }
    QColor tint(Hue hue) const { return tints[static_cast<std::size_t>(hue)]; }
    /// The background of a game's pages. A dark theme keeps it darker than the panels on it.
    QColor backdrop(Hue hue) const;
    /// A light shade of that hue, as the court is dark in every theme.
    QColor onCourt(Hue hue) const;
    /// Whether panels need an outline to stand out from the page.
    bool outlinesPanels() const { return card == page; }
    QPalette palette() const;
};

const Theme& themeFor(ThemeId id);

QColor withAlpha(QColor colour, qreal alpha);
QColor mix(const QColor& from, const QColor& to, qreal amount);

} // namespace recre
