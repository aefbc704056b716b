#pragma once

#include "core/work/WorkProgress.h"

#include <QTreeWidget>

namespace recre {

/// The pupils of WorkSection, each with a box to tick, their work and how far they have got.
class WorkList : public QTreeWidget {
    Q_OBJECT

public:
    WorkList();

    /// A pupil who was already listed keeps their tick, and any other is ticked.
    void setPupils(const std::vector<Profile>& pupils, const std::map<ProfileId, WorkProgress>& progress);
    std::vector<ProfileId> pupilsWith(Qt::CheckState tick) const;
    void tickAll(bool isTicked);

    QSize minimumSizeHint() const override;

protected:
    int sizeHintForColumn(int column) const override;

private:
    static QString stateText(const WorkProgress& progress);
    static void describe(QTreeWidgetItem& row, const WorkProgress& progress);

    std::vector<ProfileId> m_pupils;
    /// The row that was pressed outside its box.
    const QTreeWidgetItem* m_pressed = nullptr;
};

} // namespace recre
