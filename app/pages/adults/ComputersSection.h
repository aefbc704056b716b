#pragma once

#include "app/games/frontend/AdultsSection.h"
#include "app/kit/services/Services.h"
#include "app/pages/sharing/ExchangeScheduler.h"
#include "core/sharing/Computers.h"

class QListWidget;

namespace recre {

class Button;

/// The « Ordinateurs » section: the shared folder, when each computer was last heard from, and cartables.
class ComputersSection : public AdultsSection {
    Q_OBJECT

public:
    ComputersSection(ExchangeScheduler& exchanges, Services& services);
    ~ComputersSection() override;
    Q_DISABLE_COPY_MOVE(ComputersSection)

    void refresh() override;

private:
    void enableForget();
    void setFolder(const QString& path);
    void askToForget();
    QString lastHeardText(const sharing::Computer& computer) const;

    ExchangeScheduler& m_exchanges;
    Services& m_services;
    std::vector<sharing::Computer> m_computers;
    Label* m_folder;
    Label* m_state;
    QListWidget* m_list = nullptr;
    Button* m_choose;
    Button* m_stop;
    Button* m_forget;
};

} // namespace recre
