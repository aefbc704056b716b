#pragma once

#include <QTreeWidget>

#include <optional>
#include <vector>

namespace recre {

/// Decks, levels and profiles under their headings, each with a remark. Some groups can be ticked, whole or one by one.
class ContentsTree : public QTreeWidget {
public:
    struct Line {
        QString name;
        QString remark;
        /// A Picture::id, for a profile.
        QString avatar;
    };

    explicit ContentsTree(const QString& accessibleName);

    /// With a `tick`, it can be ticked. A group with no line is not shown.
    QTreeWidgetItem* addGroup(const QString& title, const std::vector<Line>& lines,
                              std::optional<Qt::CheckState> tick = {});

    /// Those of `items`, which has one for each line of the group, that are ticked.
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
