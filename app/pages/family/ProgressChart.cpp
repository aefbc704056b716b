#include "app/pages/family/ProgressChart.h"

#include "app/kit/theme/EmSizes.h"
#include "app/kit/theme/Glyph.h"
#include "app/kit/theme/Painting.h"

namespace recre {

ProgressChart::ProgressChart(QWidget* parent) : QWidget(parent)
{
    setEms(this, &QWidget::setMinimumHeight, 5);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(tr("Derniers scores"));
}

void ProgressChart::setResults(std::vector<Result> results, Hue hue)
{
    m_results = std::move(results);
    m_hue = hue;
    QStringList scores;
    for (const Result& result : m_results) {
        const Performance& done = result.performance;
        scores << (done.score ? QString::number(*done.score) : done.isWin() ? tr("gagnée") : tr("sans score"));
    }
    setAccessibleDescription(scores.join(", "));
    update();
}

bool ProgressChart::showsProgress() const
{
    return m_results.size() > 1 && hasScores();
}

QString ProgressChart::legend(Ranking ranking) const
{
    if (!hasScores())
        return {};
    return ranking == Ranking::LowestWins ? tr("plus c’est bas, mieux c’est") : tr("plus c’est haut, mieux c’est");
}

bool ProgressChart::hasScores() const
{
    return std::ranges::any_of(m_results, [](const Result& result) { return result.performance.score.has_value(); });
}

void ProgressChart::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRectF plot = QRectF(rect()).adjusted(0, em(1.4), 0, -2);
    painter.fillRect(QRectF(plot.bottomLeft(), QSizeF(plot.width(), 1)), theme().line);
    int highest = 1;
    for (const Result& result : m_results)
        highest = std::max(highest, result.performance.score.value_or(0));

    const qreal pitch = plot.width() / std::max<qreal>(10, static_cast<qreal>(m_results.size()));
    qreal left = plot.left();
    for (const Result& result : m_results) {
        const auto score = result.performance.score;
        const qreal height = std::max(4.0, plot.height() * score.value_or(0) / highest);
        const QRectF bar(left + pitch * 0.15, plot.bottom() - height, pitch * 0.7, height);
        if (score && result.assisted)
            strokeRounded(painter, bar, 4, theme().accent(m_hue), 2);
        else
            fillRounded(painter, bar, 4, score ? theme().accent(m_hue) : theme().control);
        if (score)
            paintFittedText(painter, QRectF(left, bar.top() - em(1.4), pitch, em(1.4)), QString::number(*score),
                            boardFont(em(0.85)), theme().quiet);
        else if (result.performance.isWin())
            paintGlyph(painter, Glyph::Trophy,
                       centredSquare({bar.center().x(), bar.top() - bar.width() * 0.6}, bar.width()),
                       theme().accent(m_hue));
        left += pitch;
    }
}

} // namespace recre
