#include "app/kit/input/Keycaps.h"

#include "app/kit/theme/Appearance.h"
#include "app/kit/theme/Glyph.h"

namespace recre {
namespace {

constexpr qreal pitch = 2.35;
constexpr qreal listPitch = 1.95;
constexpr qreal captionHeight = 1.4;

void paintKeycap(QPainter& painter, const QRectF& cap, const Key& key)
{
    fillRounded(painter, cap.translated(0, 1.5), em(0.45), theme().line);
    fillRounded(painter, cap, em(0.45), theme().page);
    strokeRounded(painter, cap, em(0.45), theme().line, 1);
    if (key.symbol < Qt::Key_Left || key.symbol > Qt::Key_Down) {
        paintFittedText(painter, shrunk(cap, 2), key.label(), boardFont(em()), theme().text);
        return;
    }
    const PainterScope scope(painter);
    painter.translate(cap.center());
    painter.rotate(180 + 90 * (key.symbol - Qt::Key_Left));
    paintGlyph(painter, Glyph::Arrow, centredSquare({}, em(1.2)), theme().text);
}

/// A long name gives way to its first word, rather than become too small to read.
QString captionIn(const QRectF& line, const QString& name)
{
    return QFontMetricsF(boardFont(em(0.85))).horizontalAdvance(name) <= line.width() ? name : name.section(' ', 0, 0);
}

bool shows(const KeyCluster& cluster, Direction direction)
{
    return !cluster.isVerticalOnly || offset(direction).x == 0;
}

void paintLine(QPainter& painter, QRectF line, const KeyCluster& cluster)
{
    for (const Direction direction : {Direction::Right, Direction::Down, Direction::Left, Direction::Up}) {
        line.setRight(line.right() - line.height());
        const QRectF cap(line.topRight(), QSizeF(line.height(), line.height()));
        paintKeycap(painter, shrunk(cap, 2).toRect(), cluster.keys[static_cast<std::size_t>(direction)]);
    }
    paintFittedText(painter, line, cluster.caption, fontFor(TextRole::Body), theme().text,
                    Qt::AlignLeft | Qt::AlignVCenter);
}

} // namespace

Keycaps::Keycaps(QWidget* parent) : QWidget(parent)
{
    setObjectName("keycaps");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void Keycaps::setClusters(std::vector<KeyCluster> clusters)
{
    m_clusters = std::move(clusters);
    QStringList spoken;
    for (const KeyCluster& cluster : m_clusters) {
        QStringList keys;
        for (const Direction direction : allDirections) {
            if (shows(cluster, direction))
                keys << directionName(direction) + ' ' + cluster.keys[static_cast<std::size_t>(direction)].label();
        }
        spoken << (cluster.caption + ' ' + keys.join(", ")).trimmed();
    }
    setAccessibleName(spoken.join(". "));
    setHidden(m_clusters.empty());
    updateGeometry();
    update();
}

QSize Keycaps::sizeHint() const
{
    return {em(6 * pitch + 0.8), rowHeight() * (isList() ? static_cast<int>(m_clusters.size()) : 1)};
}

int Keycaps::rowHeight() const
{
    if (isList())
        return em(listPitch);
    const bool hasCaptions = !m_clusters.empty() && !m_clusters.front().caption.isEmpty();
    const bool isFlat = !m_clusters.empty() && m_clusters.front().isVerticalOnly;
    return em((isFlat ? 1 : 2) * pitch + (hasCaptions ? captionHeight : 0) + 0.3);
}

void Keycaps::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    for (int i = 0; i < std::ssize(m_clusters); ++i) {
        if (isList())
            paintLine(painter, QRectF(0, i * rowHeight(), width(), rowHeight()), m_clusters[i]);
        else
            paintCluster(painter, QRectF(i * width() / 2.0, 0, width() / 2.0, rowHeight()), m_clusters[i]);
    }
}

void Keycaps::paintCluster(QPainter& painter, QRectF area, const KeyCluster& cluster) const
{
    if (!cluster.caption.isEmpty()) {
        const QRectF line(area.topLeft(), QSizeF(area.width(), em(captionHeight)));
        paintFittedText(painter, line, captionIn(line, cluster.caption), boardFont(em(0.85)), theme().quiet);
        area.setTop(line.bottom());
    }
    const qreal step = std::min<qreal>(em(pitch), area.width() / 3.1);
    for (const Direction direction : allDirections) {
        if (!shows(cluster, direction))
            continue;
        const Cell way = offset(direction);
        const QPointF place =
            cluster.isVerticalOnly ? QPointF(way.y * 0.5, 0.5) : QPointF(way.x, way.y < 0 ? 0.5 : 1.5);
        const QPointF centre = QPointF(area.center().x(), area.top()) + place * step;
        paintKeycap(painter, centredSquare(centre, step - 4).toAlignedRect(),
                    cluster.keys[static_cast<std::size_t>(direction)]);
    }
}

} // namespace recre
