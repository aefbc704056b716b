#pragma once

#include "app/games/frontend/LobbyPage.h"
#include "app/kit/widgets/Choice.h"
#include "core/games/snake/Options.h"
#include "core/games/snake/editing/LevelLibrary.h"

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
    bool can(Command command) const override;
    void run(Command command) override;

private:
    enum class Shelf : std::uint8_t { Endless, Campaign, Own };

    struct Company {
        std::vector<Player> players;
        bool gentle = false;

        friend bool operator==(const Company&, const Company&) = default;
    };

    using Standings = std::map<QString, Standing>;

    Setup lastChoice() const;
    void showCompany();
    void onCompanyChosen();
    void fill();
    void refill();
    void addOwnLevels(const Standings& standings);
    void create();
    Tile* addLevel(const Level& level, int shipped, const QString& name, const Standings& standings);
    Setup setupOf(const Level& level, int shipped) const;

    LevelLibrary m_library;
    Tabs* m_shelves;
    Choice<Company>* m_company;
    Button* m_create;
    std::map<const QWidget*, Setup> m_setups;
    /// The first level of the campaign that is still to be won, if it is on show.
    Tile* m_next = nullptr;
    /// A level that is saved while the page is away brings it back on the player's own shelf.
    QDateTime m_lastSave;
};

} // namespace recre::snake
