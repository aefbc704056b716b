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
    void broughtBack();

private:
    void fill();
    void enableButtons();
    std::vector<Discarded> selection() const;
    void bringBack();
    void askToErase();
    /// Does it to each item until one is refused, and shows the sentences that it returns.
    void apply(const std::vector<Discarded>& items, const std::function<QString(const Discarded&)>& action);

    Frontends m_frontends;
    Services& m_services;
    std::vector<Discarded> m_items;
    QListWidget* m_list;
    Label* m_news;
    Button* m_bringBack;
    Button* m_erase;
};

} // namespace recre
