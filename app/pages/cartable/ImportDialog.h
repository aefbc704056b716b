#pragma once

#include "app/kit/services/Services.h"
#include "app/kit/widgets/Dialog.h"
#include "core/cartable/Merger.h"

class QCheckBox;
class QFileInfo;
class QTreeWidgetItem;

namespace recre {

class ContentsTree;

/// The dialog that previews a cartable's import, then merges it.
class ImportDialog : public Dialog {
    Q_OBJECT

public:
    /// Asks for a file, and passes it to the navigator's openFile().
    static void ask(Services& services, QWidget* window);
    /// Reads a cartable, then opens the dialog or calls `refused`. Either may happen after openFile() returns.
    static void openFile(const QFileInfo& file, Services& services, QWidget* window,
                         const std::function<void(const UserError&)>& refused);

    /// Merges the cartable, and closes the dialog on success.
    void accept() override;

private:
    ImportDialog(const QString& title, cartable::Cartable contents, const cartable::MergeReport& report,
                 Services& services, QWidget* parent);

    void fill(ContentsTree& tree, const cartable::MergeReport& report);

    std::shared_ptr<const cartable::Cartable> m_contents;
    Services& m_services;
    QTreeWidgetItem* m_namesakeGroup = nullptr;
    /// For each line of `m_namesakeGroup`, the person's index in the cartable.
    std::vector<int> m_namesakes;
    QCheckBox* m_restore;
};

} // namespace recre
