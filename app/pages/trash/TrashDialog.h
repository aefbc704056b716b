#pragma once

#include "app/games/frontend/Frontend.h"
#include "app/kit/widgets/Dialog.h"

class QListWidget;

namespace recre {

class Button;

/// The deleted profiles, decks and levels, to bring back or to erase for good.
class TrashDialog : public Dialog {
    Q_OBJECT

public:
    TrashDialog(Frontends frontends, Services& services, QWidget* parent);
    ~TrashDialog() override;
    Q_DISABLE_COPY_MOVE(TrashDialog)

signals:
    /// Just before something is erased.
    void erasing();
    /// After something was brought back or erased.
    void changed();

private:
    void fill();
    void enableButtons();
    std::vector<TrashItem> selection() const;
    void bringBack();
    void askToErase();
    Drawing pictureOf(const TrashItem& item) const;
    /// Runs the change and lists the trash again. It shows the sentences that the change returns, or its UserError.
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
