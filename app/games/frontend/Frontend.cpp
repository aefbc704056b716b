#include "app/games/frontend/Frontend.h"

#include "app/games/frontend/Chooser.h"
#include "core/family/NextStep.h"

namespace recre {
namespace {

class DefaultChooser : public Chooser {
public:
    DefaultChooser(const Frontend& frontend, Services& services)
        : Chooser(frontend, services), m_frontend(frontend),
          m_grid(addSection(Section::question(Chooser::tr("Quelle partie ?")), 1))
    {
    }

protected:
    void fill() override
    {
        const Game& game = m_frontend.game();
        std::vector<Setup> offered;
        for (const Setup& variant : {game.gentlest(), game.classic(), setup()}) {
            if (std::ranges::count(offered, variant.options, &Setup::options) > 0)
                continue;
            offered.push_back(variant);
            offer(m_grid,
                  {.picture = m_frontend.cover(), .title = game.variant(game.withPlayers(variant, {SeatType{}})).name},
                  [&game, variant](const Setup& current) { return game.withPlayers(variant, current.players); });
        }
    }

private:
    const Frontend& m_frontend;
    TileGrid& m_grid;
};

} // namespace

Chooser* Frontend::createChooser(Services& services, TopBar& /*bar*/) const
{
    return new DefaultChooser(*this, services);
}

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
    Profile profile = services.profiles.current();
    for (const ProfileId person : services.profiles.attendance().first(game().traits().maxSeats)) {
        if (profile.audience != Audience::SmallChild && services.profiles.isSmallChild({.profile = person}))
            profile = services.profiles.find(person).value();
    }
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
