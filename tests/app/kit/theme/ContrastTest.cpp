#include "app/kit/theme/Theme.h"
#include "tests/support/TestMain.h"

#include <cmath>

using namespace recre;

namespace {

// Both as WCAG 2 defines them.
double luminance(const QColor& colour)
{
    const auto linear = [](double c) { return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4); };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
}

double contrast(const QColor& a, const QColor& b)
{
    return (std::max(luminance(a), luminance(b)) + 0.05) / (std::min(luminance(a), luminance(b)) + 0.05);
}

void addRow(const Theme& theme, const QString& what, const QColor& ink, const QColor& ground, double least)
{
    QTest::addRow("theme %d, %s", static_cast<int>(theme.id), qPrintable(what)) << ink << ground << least;
}

void addText(const Theme& theme)
{
    const double least = theme.id == ThemeId::Contrast ? 7 : 4.5;
    for (const auto& [name, ground] : {std::pair{QString("page"), theme.page}, {"card", theme.card}}) {
        addRow(theme, "text on " + name, theme.text, ground, least);
        addRow(theme, "quiet text on " + name, theme.quiet, ground, least);
    }
    for (const Hue hue : allHues) {
        const QString name = QString::number(static_cast<int>(hue));
        addRow(theme, "text on accent " + name, theme.onAccent, theme.accent(hue), least);
        addRow(theme, "text on tint " + name, theme.text, theme.tint(hue), least);
        addRow(theme, "quiet text on tint " + name, theme.quiet, theme.tint(hue), least);
    }
    addRow(theme, "selected text", theme.onAccent, theme.focus, least);
    addRow(theme, "words on a card", theme.cardFace.ink, theme.cardFace.fill, least);
    addRow(theme, "score on the court", theme.court.ink, theme.court.fill, least);
    addRow(theme, "number on a dark tile", theme.eye.fill, theme.darkTile.fill, least);
    addRow(theme, "number on a light tile", theme.eye.ink, theme.lightTile.fill, least);
}

void addShapes(const Theme& theme)
{
    constexpr double least = 3;
    addRow(theme, "focus ring", theme.focus, theme.page, least);
    addRow(theme, "edge of a field", theme.control, theme.card, least);
    addRow(theme, "the sides of a tile", theme.lightTile.fill, theme.darkTile.fill, least);
    addRow(theme, "the sides of a card", theme.cardFace.fill, theme.cardBack.fill, least);
    addRow(theme, "ball", theme.ball, theme.court.fill, least);
    addRow(theme, "card on felt", theme.cardFace.fill, theme.felt.fill, least);
    for (const Hue hue : allHues) {
        const QString name = QString::number(static_cast<int>(hue));
        addRow(theme, "mark " + name, theme.accent(hue), theme.card, least);
        addRow(theme, "paddle " + name, theme.onCourt(hue), theme.court.fill, least);
        addRow(theme, "pattern of snake " + name, theme.tint(hue), theme.accent(hue), least);
        for (int i = 0; i < 2; ++i)
            addRow(theme, QString("snake %1 on grass %2").arg(name).arg(i), theme.accent(hue), theme.grass[i], least);
    }
    for (int i = 0; i < 2; ++i)
        addRow(theme, QString("wall on grass %1").arg(i), theme.wall.fill, theme.grass[i], least);
}

} // namespace

class ContrastTest : public QObject {
    Q_OBJECT

private slots:
    void theMeasureGivesKnownFigures()
    {
        QCOMPARE(contrast(Qt::white, Qt::black), 21.0);
        QCOMPARE(qRound(contrast(QColor(0x777777), Qt::white) * 100), 448);
    }

    void standsOut_data()
    {
        QTest::addColumn<QColor>("ink");
        QTest::addColumn<QColor>("ground");
        QTest::addColumn<double>("least");
        for (const ThemeId id : allThemes) {
            addText(themeFor(id));
            addShapes(themeFor(id));
        }
    }

    void standsOut()
    {
        QFETCH(QColor, ink);
        QFETCH(QColor, ground);
        QFETCH(double, least);
        QVERIFY2(contrast(ink, ground) >= least, QByteArray::number(contrast(ink, ground)).constData());
    }
};

RECRE_TEST(ContrastTest)
#include "ContrastTest.moc"
