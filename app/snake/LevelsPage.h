#pragma once

#include "app/frontend/LobbyPage.h"
#include "app/widgets/Choice.h"
#include "core/snake/Options.h"

namespace recre {
class Tabs;
}

namespace recre::snake {

/// Snake's first screen: the levels, with their stars and records, and who plays.
class LevelsPage : public LobbyPage {
    Q_OBJECT

public:
    explicit LevelsPage(Services& services);

    void enter() override;

private:
    enum class Shelf : std::uint8_t { Endless, Campaign };

    struct Company {
        std::vector<Player> players;
        bool gentle = false;

        friend bool operator==(const Company&, const Company&) = default;
    };

    void fill();
    Tile* addLevel(const Level& level, int shipped, const QString& name, const std::map<QString, Standing>& standings);
    Setup setupOf(const Level& level, int shipped) const;

    Tabs* m_shelves;
    Choice<Company>* m_company;
};

} // namespace recre::snake
