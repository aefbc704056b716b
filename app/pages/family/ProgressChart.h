#pragma once

#include "app/kit/theme/Theme.h"
#include "core/storage/Results.h"

#include <QWidget>

namespace recre {

/// A player's latest games in one variant: a bar for each score, hollow if the game was assisted, and a dash for a
/// game that has none.
class ProgressChart : public QWidget {
    Q_OBJECT

public:
    static constexpr int capacity = 20;

    explicit ProgressChart(QWidget* parent = nullptr);

    void setResults(std::vector<Result> results, Hue hue);
    /// A lone game, or games without a score, show none.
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
