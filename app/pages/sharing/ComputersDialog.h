#pragma once

#include "app/kit/services/Services.h"
#include "app/kit/widgets/Dialog.h"
#include "app/pages/sharing/ExchangeScheduler.h"
#include "core/sharing/Computers.h"

class QListWidget;

namespace recre {

class Button;

/// The « Ordinateurs » dialog: chooses the shared folder, shows when each computer was last heard from, and forgets
/// one.
class ComputersDialog : public Dialog {
    Q_OBJECT

public:
    ComputersDialog(ExchangeScheduler& exchanges, Services& services, QWidget* window);
    ~ComputersDialog() override;
    Q_DISABLE_COPY_MOVE(ComputersDialog)

private:
    void refresh();
    void enableForget();
    void setFolder(const QString& path);
    void askToForget();
    QString lastHeardText(const sharing::Computer& computer) const;

    ExchangeScheduler& m_exchanges;
    Services& m_services;
    std::vector<sharing::Computer> m_computers;
    Label* m_folder;
    Label* m_state;
    QListWidget* m_list;
    Button* m_choose;
    Button* m_stop;
    Button* m_forget;
};

} // namespace recre
