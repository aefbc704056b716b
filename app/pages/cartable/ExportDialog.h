#pragma once

#include "app/kit/services/Services.h"
#include "app/kit/widgets/Dialog.h"
#include "core/cartable/Inventory.h"

class QCheckBox;
class QTreeWidgetItem;

namespace recre {

/// Chooses what goes in a cartable, and saves it.
class ExportDialog : public Dialog {
    Q_OBJECT

public:
    /// Tells of a data folder that cannot be read.
    static void ask(Services& services, QWidget* window);

    /// Asks for the file, and closes once it is written.
    void accept() override;

private:
    ExportDialog(cartable::Inventory inventory, Services& services, QWidget* window);

    cartable::Inventory chosen() const;

    cartable::Inventory m_inventory;
    Services& m_services;
    QTreeWidgetItem* m_decks;
    QTreeWidgetItem* m_levels;
    QTreeWidgetItem* m_profiles;
    QCheckBox* m_withGames;
};

} // namespace recre
