#pragma once

#include "app/kit/input/KeyBindings.h"

#include <QWidget>

namespace recre {

/// A set of keys to show, under the name of whoever uses it.
struct KeyCluster {
    QString caption;
    KeySet keys;
    bool isVerticalOnly = false;
};

/// Clusters of keys, drawn as keycaps with the labels of the present layout: two side by side, or more as a list.
class Keycaps : public QWidget {
public:
    explicit Keycaps(QWidget* parent = nullptr);

    void setClusters(std::vector<KeyCluster> clusters);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool isList() const { return m_clusters.size() > 2; }
    int rowHeight() const;
    void paintCluster(QPainter& painter, QRectF area, const KeyCluster& cluster) const;

    std::vector<KeyCluster> m_clusters;
};

} // namespace recre
