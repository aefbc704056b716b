#pragma once

#include "app/kit/input/KeyBindings.h"

#include <QWidget>

namespace recre {

struct KeyCluster {
    KeySet keys;
    bool isVerticalOnly = false;
};

/// Clusters of keys, drawn as keycaps with the labels of the present layout, side by side and as large as its room.
class Keycaps : public QWidget {
    Q_OBJECT

public:
    explicit Keycaps(QWidget* parent = nullptr);

    void setClusters(std::vector<KeyCluster> clusters);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// In keys.
    QSizeF clusterSize() const;

    std::vector<KeyCluster> m_clusters;
};

} // namespace recre
