#pragma once

#include "app/games/frontend/Chooser.h"
#include "app/kit/widgets/Tabs.h"
#include "core/games/snake/editing/LevelLibrary.h"

namespace recre::snake {

/// Snake's part of the set-up page: the levels, in three tabs, and the speed.
class SnakeChooser : public Chooser {
    Q_OBJECT

public:
    SnakeChooser(const Frontend& frontend, Services& services, TopBar& bar);

    void onPlayed() override;

protected:
    void fill() override;

private:
    enum class LevelTab : std::uint8_t { Endless, Campaign, Own };

    void offerOwnLevels();
    /// Reloads the levels after `before` was changed. If it was the chosen level, chooses its new version, or the first
    /// level if it was deleted.
    void followChangeTo(const SavedLevel& before);
    Tile* offerLevel(const Level& level, int shipped, const QString& name);
    void offerPaces();
    void refillCurrentTab();
    void create();

    LevelLibrary m_library;
    TopBar& m_bar;
    Button* m_create;
    Tabs* m_tabs;
    TileGrid& m_levels;
    TileGrid& m_paces;
    /// The player's own levels, as last listed.
    std::vector<SavedLevel> m_own;
    /// Makes the next fill() stay on the current tab, after a tab change or a change to one of the player's levels.
    /// Otherwise it opens the tab of the chosen level.
    bool m_keepsTab = false;
};

} // namespace recre::snake
