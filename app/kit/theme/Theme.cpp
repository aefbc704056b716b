#include "app/kit/theme/Theme.h"

namespace recre {
namespace {

Theme cahier()
{
    return {.id = ThemeId::Cahier,
            .page = 0xF7F3EA,
            .card = 0xFFFFFF,
            .text = 0x1F2A44,
            .quiet = 0x596278,
            .line = 0xE2DAC8,
            .control = 0x858B9C,
            .focus = 0x2563C9,
            .onAccent = 0xFFFFFF,
            .accents = {0x2F3B73, 0xD2432F, 0x2563C9, 0x1F8049, 0x6548D0, 0x9A6400, 0xC2307F},
            .tints = {0xE0E3F7, 0xFCE0D9, 0xDDE9FB, 0xD9F0D0, 0xE7E1FB, 0xFFF0C7, 0xFBDFEE},
            .star = 0xFFC23D,
            .darkTile = {0x2F3B73, 0x8C9BEB},
            .lightTile = {0xFFC23D, 0x7A4A12},
            .cardBack = {0xD2432F, 0xFCE0D9},
            .cardFace = {0xFFFCF5, 0x1F2A44},
            .ruling = 0x7F9FD9,
            .felt = {0x27606B, 0x8FC1C4},
            .wood = {0xA97B4F, 0x744C28},
            .grass = {0xD9F0D0, 0xCDE9C2},
            .hedge = {0x7DB877, 0x5B9A5C},
            .wall = {0x9C7350, 0x6F4F35},
            .ice = {0xA9DDF2, 0xFFFFFF},
            .eye = {0xFFFFFF, 0x1F2A44},
            .tongue = 0xE2483A,
            .court = {0x2A2359, 0xB9AEF5},
            .ball = 0xFFFFFF};
}

Theme ardoise()
{
    Theme theme = cahier();
    theme.id = ThemeId::Ardoise;
    theme.page = 0x171C26;
    theme.card = 0x222937;
    theme.text = 0xF1EEE6;
    theme.quiet = 0xA9B1C2;
    theme.line = 0x343D50;
    theme.control = 0x7A849B;
    theme.focus = 0x7FB0FF;
    theme.onAccent = 0x171C26;
    theme.accents = {0x8C9BEB, 0xFF8A76, 0x7FB0FF, 0x58C26B, 0xB9AEF5, 0xFFC23D, 0xFF8FC8};
    theme.tints = {0x2A3152, 0x452B2E, 0x23344F, 0x22402F, 0x322C55, 0x3F3722, 0x47243A};
    theme.darkTile = {0x44529B, 0xA9B5F5};
    theme.cardFace.fill = 0xF4EFE3;
    theme.ruling = 0x5F79AD;
    theme.felt = {0x1B434C, 0x5B8F95};
    theme.wood = {0x4A3626, 0x2E2015};
    theme.hedge = {0x17301F, 0x2A5236};
    theme.grass = {0x244334, 0x203B2F};
    theme.wall = {0xB38E68, 0x7A5E43};
    theme.ice = {0x4B86A3, 0xD8F1FB};
    theme.court.fill = 0x1B1640;
    return theme;
}

Theme contrast()
{
    Theme theme = ardoise();
    theme.id = ThemeId::Contrast;
    theme.page = theme.card = theme.onAccent = Qt::black;
    theme.text = theme.line = theme.control = 0xFFFFFF;
    theme.quiet = 0xE6E6E6;
    theme.focus = 0x00E5FF;
    theme.accents = {0xB8C4FF, 0xFFA896, 0x8FD0FF, 0x7CFF8F, 0xD9CFFF, 0xFFE14D, 0xFFB0DC};
    theme.tints = {0x10142E, 0x2E0F0A, 0x081B33, 0x06240F, 0x1A1238, 0x2B2200, 0x2E0A1E};
    theme.star = 0xFFE14D;
    theme.darkTile = {0x1F2E99, 0xFFFFFF};
    theme.lightTile = {0xFFE14D, Qt::black};
    theme.cardBack = {0xB32410, 0xFFFFFF};
    theme.cardFace = {0xFFFFFF, Qt::black};
    theme.ruling = 0xFFFFFF;
    theme.grass = {0x161616, 0x0A0A0A};
    theme.wall = {0xFFFFFF, 0x9A9A9A};
    theme.ice = {0x1C5F87, 0xFFFFFF};
    theme.court = {0x161616, 0xFFFFFF};
    return theme;
}

} // namespace

QPalette Theme::palette() const
{
    QPalette palette(card, page);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mix(quiet, card, 0.4));
    }
    palette.setColor(QPalette::Base, card);
    palette.setColor(QPalette::AlternateBase, page);
    palette.setColor(QPalette::ToolTipBase, card);
    palette.setColor(QPalette::PlaceholderText, quiet);
    palette.setColor(QPalette::Highlight, focus);
    palette.setColor(QPalette::HighlightedText, onAccent);
    palette.setColor(QPalette::Link, focus);
    return palette;
}

QColor Theme::backdrop(Hue hue) const
{
    return id == ThemeId::Cahier ? tint(hue) : id == ThemeId::Ardoise ? mix(page.darker(130), tint(hue), 0.28) : page;
}

QColor Theme::onCourt(Hue hue) const
{
    return themeFor(id == ThemeId::Cahier ? ThemeId::Ardoise : id).accent(hue);
}

const Theme& themeFor(ThemeId id)
{
    static const std::array themes{cahier(), ardoise(), contrast()};
    return themes[static_cast<std::size_t>(id)];
}

QColor withAlpha(QColor colour, qreal alpha)
{
    colour.setAlphaF(static_cast<float>(std::clamp(alpha, 0.0, 1.0)));
    return colour;
}

QColor mix(const QColor& from, const QColor& to, qreal amount)
{
    const auto blend = [amount](int a, int b) { return qRound(a + (b - a) * amount); };
    return QColor(blend(from.red(), to.red()), blend(from.green(), to.green()), blend(from.blue(), to.blue()));
}

} // namespace recre
