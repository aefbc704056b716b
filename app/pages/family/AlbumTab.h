#pragma once

#include "app/pages/family/Tab.h"
#include "core/family/Album.h"

namespace recre {

class Label;
class Panel;
class TileGrid;

/// The labels around an album's stickers: owner, count, and next sticker to earn. Used by AlbumTab and OverviewTab.
class AlbumLabels {
    Q_DECLARE_TR_FUNCTIONS(AlbumLabels)

public:
    /// Adds the labels to `panel`, above and below `stickers`.
    AlbumLabels(Panel& panel, QWidget* stickers);

    void present(const Album& album, const Profile& profile);

private:
    Label* m_title;
    Label* m_count;
    Label* m_next;
};

/// The FamilyPage tab that shows every sticker and how to earn it. Clicking a sticker opens its game's set-up page.
class AlbumTab : public Tab {
    Q_OBJECT

public:
    explicit AlbumTab(Services& services);

    void present(const Profile& profile) override;

private:
    Services& m_services;
    Panel* m_panel;
    TileGrid* m_grid;
    AlbumLabels m_words;
};

} // namespace recre
