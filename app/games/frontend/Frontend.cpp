#include "app/games/frontend/Frontend.h"

#include "core/family/NextStep.h"

namespace recre {

Drawing Frontend::cover() const
{
    return [this](QPainter& painter, const QRectF& rect) {
        paintCached(painter, rect, "cover/" + game().id(), [this](QPainter& sprite, const QRectF& area) {
            paintInRounded(sprite, area, std::min(area.height() / 6, panelRadius()),
                           std::bind_front(&Frontend::paintCover, this));
        });
    };
}

Setup Frontend::nextSetup(Services& services) const
{
    const Profile& profile = services.profiles.current();
    try {
        if (const auto choice = services.storage.choices().last(profile.id, game().id()))
            return nextSetupFor(upToDate(choice->setup, services), profile, services.storage);
    } catch (const ReadError&) {
        // Play goes on, as for a new player.
    }
    return profile.audience == Audience::SmallChild ? game().gentlest() : firstSetup();
}

QStringList titlesOf(Frontends frontends)
{
    QStringList titles;
    for (const Frontend* frontend : frontends)
        titles << frontend->game().title();
    return titles;
}

const Frontend& frontendOf(const Game& game, Frontends frontends)
{
    return **std::ranges::find(frontends, &game, [](const Frontend* frontend) { return &frontend->game(); });
}

} // namespace recre
