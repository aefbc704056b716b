#pragma once

#include "app/games/frontend/AdultsSection.h"
#include "app/games/frontend/Frontend.h"

class QListWidget;

namespace recre {

class Button;

/// The « Corbeille » section, which restores or erases deleted profiles, decks and levels.
class TrashSection : public AdultsSection {
    Q_OBJECT

public:
    TrashSection(Frontends frontends, Services& services);
    ~TrashSection() override;
    Q_DISABLE_COPY_MOVE(TrashSection)

    void refresh() override;

private:
    void enableButtons();
    std::vector<TrashItem> selection() const;
    void bringBack();
    void askToErase();
    Drawing pictureOf(const TrashItem& item) const;
    /// Runs `change` and refreshes the list, then shows the sentences that `change` returned, or its UserError.
    void apply(const std::function<QStringList()>& change);

    Frontends m_frontends;
    Services& m_services;
    Trash m_trash;
    std::vector<TrashItem> m_items;
    QListWidget* m_list = nullptr;
    Label* m_news;
    Button* m_bringBack;
    Button* m_erase;
};

} // namespace recre
