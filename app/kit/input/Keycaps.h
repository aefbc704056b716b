#pragma once

#include "app/kit/input/KeyBindings.h"
#include "app/kit/input/Pad.h"

#include <QWidget>

namespace recre {

struct KeyCluster {
    KeySet keys;
    bool isVerticalOnly = false;
};

/// An arrow key shows its arrow, and any other `label`.
void paintKeycap(QPainter& painter, const QRectF& cap, const Key& key, const QString& label);
/// From the middle of its cluster, in keys.
QPointF keyPlace(Direction direction);

/// Clusters of keys, drawn as keycaps with the labels of the present layout, side by side and as large as its room.
class Keycaps : public QWidget {
    Q_OBJECT

public:
    explicit Keycaps(QWidget* parent = nullptr);

    /// A gamepad is shown in their place.
    void setClusters(std::vector<KeyCluster> clusters, std::optional<Pad> pad = {});
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* /*event*/) override { readLabels(); }

private:
    void readLabels();
    /// In keys.
    QSizeF clusterSize() const;

    std::vector<KeyCluster> m_clusters;
    /// Of the keys on show, in order.
    QStringList m_labels;
    std::optional<Pad> m_pad;
};

} // namespace recre
