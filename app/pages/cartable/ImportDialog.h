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
    /// False for a file that is no cartable. These two throw a Refusal.
    static bool openFile(const QFileInfo& file, Services& services, QWidget* window);
    static ImportDialog* offer(const QString& title, cartable::Cartable contents, Services& services, QWidget* parent);

private:
    ImportDialog(const QString& title, cartable::Cartable contents, const cartable::Report& report, Services& services,
                 QWidget* parent);

    void fill(ContentsTree& tree, const cartable::Report& report);
    void merge();

    cartable::Cartable m_contents;
    Services& m_services;
    QTreeWidgetItem* m_namesakeGroup = nullptr;
    /// For each line of that group, its index among the people.
    std::vector<int> m_namesakes;
};

} // namespace recre
