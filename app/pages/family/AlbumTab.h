#pragma once

#include "app/pages/family/Tab.h"
#include "core/family/Album.h"

namespace recre {

class Label;
class Panel;
class TileGrid;

/// Whose album it is, how full, and what to try next: the words around its stickers.
class AlbumWords {
    Q_DECLARE_TR_FUNCTIONS(AlbumWords)

public:
    /// Lays them out in the panel, above and below `stickers`.
    AlbumWords(Panel& panel, QWidget* stickers);

    void present(const Album& album, const Profile& profile);

private:
    Label* m_title;
    Label* m_count;
    Label* m_next;
};

/// Every sticker, with the achievement that earns it. A click leads to its game.
class AlbumTab : public Tab {
    Q_OBJECT

public:
    explicit AlbumTab(Services& services);

    void present(const Profile& profile) override;

private:
    Services& m_services;
    Panel* m_panel;
    TileGrid* m_grid;
    AlbumWords m_words;
};

} // namespace recre
