#pragma once

#include "app/kit/theme/Theme.h"
#include "core/storage/Results.h"

#include <QWidget>

namespace recre {

/// A bar chart of a player's latest scores in one variant, for MedalsTab and ProgressTab. A bar is hollow for an
/// assisted game, and is a dash for a game without a score.
class ProgressChart : public QWidget {
    Q_OBJECT

public:
    static constexpr int capacity = 20;

    explicit ProgressChart(QWidget* parent = nullptr);

    void setResults(std::vector<Result> results, Hue hue);
    /// Whether the chart is worth showing: it has at least two games, and at least one score.
    bool showsProgress() const;
    /// A clause that says whether low or high bars are better. Empty if no game has a score.
    QString legend(Ranking ranking) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool hasScores() const;
    std::vector<Result> m_results;
    Hue m_hue = Hue::Blue;
};

} // namespace recre
