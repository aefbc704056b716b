#include "app/games/snake/painting/Landscape.h"

#include "app/kit/theme/Appearance.h"

namespace recre::snake {
namespace {

struct GroundColours {
    std::array<QRgb, 2> grass;
    QRgb wall;
    QRgb wallSide;
};

/// Indexed by ThemeId.
using GroundsByTheme = std::array<GroundColours, allThemes.size()>;

constexpr GroundsByTheme beachColours{{{{0xFDEDBE, 0xF9E3A9}, 0xB8692A, 0x874718},
                                       {{0x4D3D26, 0x453621}, 0xE3AE62, 0xA0702F},
                                       {{0x241A05, 0x171002}, 0xFFE9B0, 0xA88B45}}};
constexpr GroundsByTheme snowColours{{{{0xFAFCFF, 0xEBF1FA}, 0x3C7A80, 0x27545C},
                                      {{0x39465A, 0x333F52}, 0x6FB5B2, 0x3F7B80},
                                      {{0x131C24, 0x0A1016}, 0xB5F2EC, 0x5C9C9A}}};
constexpr GroundsByTheme nightColours{{{{0x2C2A66, 0x26245B}, 0x8983CF, 0x57519E},
                                       {{0x1D1A47, 0x18163D}, 0x7D77C2, 0x4B468C},
                                       {{0x110C30, 0x08051C}, 0xE2DCFF, 0x8C84C4}}};

Theme landscapeTheme(ThemeId id, Landscape landscape)
{
    Theme colours = themeFor(landscape == Landscape::Night && id == ThemeId::Cahier ? ThemeId::Ardoise : id);
    if (landscape == Landscape::Garden)
        return colours;
    const GroundsByTheme& grounds = landscape == Landscape::Beach  ? beachColours
                                    : landscape == Landscape::Snow ? snowColours
                                                                   : nightColours;
    const GroundColours& ground = grounds[static_cast<std::size_t>(id)];
    colours.grass = {ground.grass[0], ground.grass[1]};
    colours.wall = {ground.wall, ground.wallSide};
    // The usual ice is too pale beside snow.
    if (landscape == Landscape::Snow && id == ThemeId::Cahier)
        colours.ice.fill = 0x9AD8F4;
    return colours;
}

} // namespace

const Theme& themeOf(Landscape landscape)
{
    static std::array<std::array<std::optional<Theme>, allLandscapes.size()>, allThemes.size()> themes;
    auto& colours = themes[static_cast<std::size_t>(theme().id)][static_cast<std::size_t>(landscape)];
    if (!colours)
        colours = landscapeTheme(theme().id, landscape);
    return *colours;
}

} // namespace recre::snake
