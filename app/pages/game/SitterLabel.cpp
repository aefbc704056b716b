#include "app/pages/game/SitterLabel.h"

namespace recre {
namespace {

Drawing faceOf(const QString& art, Hue disc)
{
    return [art, disc](QPainter& painter, const QRectF& rect) { paintFace(painter, rect, art, disc); };
}

} // namespace

std::vector<SitterLabel> SitterLabel::allOf(const Roster& roster, Profiles& profiles)
{
    std::vector<SitterLabel> labels;
    for (const Sitter& sitter : roster) {
        if (const auto profile = sitter.profile ? profiles.find(*sitter.profile) : std::nullopt) {
            labels.push_back({profile->name, {}, [avatar = profile->avatar](QPainter& painter, const QRectF& rect) {
                                  paintAvatar(painter, rect, avatar);
                              }});
            continue;
        }
        const auto level = sitter.player.bot;
        labels.push_back(
            level ? SitterLabel{tr("Ordinateur"), botLevelName(*level), faceOf("faces/computer", Hue::Blue)} : guest());
        const auto isAlike = [&sitter](const Sitter& other) {
            return !other.profile && other.isGuest() == sitter.isGuest();
        };
        if (sitter.number > 0 && std::ranges::count_if(roster, isAlike) > 1)
            labels.back().name += ' ' + QString::number(sitter.number);
    }
    return labels;
}

SitterLabel SitterLabel::guest()
{
    return {tr("Invité"), {}, faceOf("faces/guest", Hue::Violet)};
}

} // namespace recre
