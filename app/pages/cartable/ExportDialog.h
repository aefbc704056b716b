#pragma once

#include "app/kit/services/Services.h"
#include "app/kit/widgets/Dialog.h"
#include "core/cartable/ExportSelection.h"

class QCheckBox;
class QTreeWidgetItem;

namespace recre {

/// The dialog in which the user chooses what goes in a cartable, and saves it.
class ExportDialog : public Dialog {
    Q_OBJECT

public:
    /// Opens the dialog, or shows an error if the data folder cannot be read.
    static void ask(Services& services, QWidget* window);

    /// Asks for a file name, and closes the dialog once the cartable is written.
    void accept() override;

private:
    ExportDialog(cartable::ExportSelection selection, Services& services, QWidget* window);

    cartable::ExportSelection chosen() const;

    cartable::ExportSelection m_selection;
    Services& m_services;
    QTreeWidgetItem* m_decks;
    QTreeWidgetItem* m_levels;
    QTreeWidgetItem* m_profiles;
    QCheckBox* m_withGames;
};

} // namespace recre
