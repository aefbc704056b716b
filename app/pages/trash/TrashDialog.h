#pragma once

#include "app/games/frontend/Frontend.h"
#include "app/kit/widgets/Dialog.h"

class QListWidget;

namespace recre {

class Button;

/// The « Corbeille » dialog, opened by MainWindow, which restores or erases deleted profiles, decks and levels.
class TrashDialog : public Dialog {
    Q_OBJECT

public:
    TrashDialog(Frontends frontends, Services& services, QWidget* parent);
    ~TrashDialog() override;
    Q_DISABLE_COPY_MOVE(TrashDialog)

signals:
    /// Emitted just before items are erased.
    void erasing();
    /// Emitted after items were restored or erased.
    void changed();

private:
    void fill();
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
    QListWidget* m_list;
    Label* m_news;
    Button* m_bringBack;
    Button* m_erase;
};

} // namespace recre
