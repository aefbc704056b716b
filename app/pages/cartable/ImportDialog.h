#pragma once

#include "app/kit/services/Services.h"
#include "app/kit/widgets/Dialog.h"
#include "core/cartable/Merger.h"

class QFileInfo;
class QTreeWidgetItem;

namespace recre {

class ContentsTree;

/// Shows what a cartable holds and what will become of it, then merges it.
class ImportDialog : public Dialog {
    Q_OBJECT

public:
    /// Asks for a file, which is opened as any other.
    static void ask(Services& services, QWidget* window);
    /// Reads a cartable and offers it, or calls `refused`. Either may happen after it returns.
    static void openFile(const QFileInfo& file, Services& services, QWidget* window,
                         const std::function<void(const UserError&)>& refused);
    /// For a cartable that holds no result. Throws a UserError.
    static ImportDialog* offer(const QString& title, cartable::Cartable contents, Services& services, QWidget* parent);

    /// Merges, and closes if that works.
    void accept() override;

private:
    ImportDialog(const QString& title, cartable::Cartable contents, const cartable::Report& report, Services& services,
                 QWidget* parent);

    void fill(ContentsTree& tree, const cartable::Report& report);

    std::shared_ptr<const cartable::Cartable> m_contents;
    Services& m_services;
    QTreeWidgetItem* m_namesakeGroup = nullptr;
    /// For each line of that group, its index among the people.
    std::vector<int> m_namesakes;
};

} // namespace recre
