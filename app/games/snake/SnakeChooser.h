#pragma once

#include "app/games/frontend/Chooser.h"
#include "app/kit/widgets/Tabs.h"
#include "core/games/snake/editing/LevelLibrary.h"

namespace recre::snake {

/// The levels on their three shelves, and the pace.
class SnakeChooser : public Chooser {
    Q_OBJECT

public:
    SnakeChooser(const Frontend& frontend, Services& services, TopBar& bar);

    void onPlayed() override;

protected:
    void fill() override;

private:
    enum class FileStore : std::uint8_t { Endless, Campaign, Own };

    void offerOwnLevels();
    /// If it was the chosen level, the choice takes its new name, or goes back to the first level if it has gone.
    void followChangeTo(const SavedLevel& before);
    Tile* offerLevel(const Level& level, int shipped, const QString& name);
    void offerPaces();
    void showFileStore();
    void create();

    LevelLibrary m_library;
    TopBar& m_bar;
    Button* m_create;
    Tabs* m_shelves;
    TileGrid& m_levels;
    TileGrid& m_paces;
    /// As last listed.
    std::vector<SavedLevel> m_own;
    /// Set while the player turns to another shelf, or changes their own. Otherwise that of the chosen level opens.
    bool m_keepsFileStore = false;
};

} // namespace recre::snake
