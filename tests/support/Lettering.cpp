#include "tests/support/Lettering.h"

#include <QImage>
#include <QPaintEngine>

namespace recre::test {
namespace {

/// Notes the text, and paints nothing.
class Reader : public QPaintEngine {
public:
    explicit Reader(std::vector<Lettering>& found) : QPaintEngine(AllFeatures), m_found(found) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPixmap(const QRectF& /*rect*/, const QPixmap& /*pixmap*/, const QRectF& /*source*/) override {}
    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}

    void drawTextItem(const QPointF& origin, const QTextItem& item) override
    {
        const QFontMetricsF metrics(item.font());
        const QRectF line(origin - QPointF(0, metrics.capHeight()), QSizeF(item.width(), metrics.capHeight()));
        m_found.push_back(
            {item.text(), painter()->transform().mapRect(line), qreal(QFontInfo(item.font()).pixelSize())});
    }

private:
    std::vector<Lettering>& m_found;
};

/// An image lends it the measures of a device.
class Sheet : public QImage {
public:
    Sheet(QSize size, std::vector<Lettering>& found) : QImage(size, Format_Mono), m_reader(found) {}

    int devType() const override { return QInternal::UnknownDevice; }
    QPaintEngine* paintEngine() const override { return &m_reader; }

private:
    mutable Reader m_reader;
};

} // namespace

std::vector<Lettering> letteringOf(QWidget& widget)
{
    std::vector<Lettering> found;
    Sheet sheet(widget.size(), found);
    widget.render(&sheet, {}, {}, {});
    return found;
}

} // namespace recre::test
