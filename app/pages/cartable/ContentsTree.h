#pragma once

#include <QTreeWidget>

#include <optional>
#include <vector>

namespace recre {

/// The tree of decks, levels and profiles in ExportDialog and ImportDialog. A group and its lines may have check boxes.
class ContentsTree : public QTreeWidget {
public:
    struct Line {
        QString name;
        QString remark;
        /// A Picture::id, for a profile.
        QString avatar;
    };

    explicit ContentsTree(const QString& accessibleName);

    /// Adds a group, with check boxes in the state `tick` if given. A group with no lines is hidden.
    QTreeWidgetItem* addGroup(const QString& title, const std::vector<Line>& lines,
                              std::optional<Qt::CheckState> tick = {});

    /// The elements of `items` whose line is ticked. `items` has one element for each line of `group`.
    template <typename T>
    static std::vector<T> ticked(const QTreeWidgetItem& group, const std::vector<T>& items)
    {
        std::vector<T> kept;
        for (int line = 0; line < group.childCount(); ++line) {
            if (group.child(line)->checkState(0) == Qt::Checked)
                kept.push_back(items[line]);
        }
        return kept;
    }
};

} // namespace recre
