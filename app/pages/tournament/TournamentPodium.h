#pragma once

#include "app/kit/services/ParticipantLabel.h"
#include "app/kit/theme/Tween.h"

#include <QWidget>

namespace recre {

/// Everybody of a tournament that is over, each on their step.
class TournamentPodium : public QWidget {
    Q_OBJECT

public:
    void present(const Tournament& tournament, Profiles& profiles);
    /// The steps rise, then the crown drops.
    void reveal();

    /// Who has won.
    QString verdict() const;
    /// What settled a tie on points, if there was one.
    QString tieBreak() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintStep(QPainter& painter, const QRectF& column, const Placing& placing) const;

    /// By entrant.
    std::vector<ParticipantLabel> m_labels;
    std::vector<Placing> m_placings;
    Tween m_rise{[this] { update(); }};
};

} // namespace recre
