#pragma once

#include "app/kit/services/ParticipantLabel.h"
#include "app/kit/theme/Tween.h"

#include <QWidget>

namespace recre {

/// The podium that TournamentPage shows at the end, with a step for every entrant.
class TournamentPodium : public QWidget {
    Q_OBJECT

public:
    void present(const Tournament& tournament, Profiles& profiles);
    /// Starts the animation: the steps rise, then the crown drops.
    void reveal();

    /// A sentence that says who has won.
    QString verdict() const;
    /// A sentence that explains how a tie on points was settled; empty if there was none.
    QString tieBreak() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintStep(QPainter& painter, const QRectF& column, const Placing& placing) const;

    /// The names and portraits, indexed by entrant.
    std::vector<ParticipantLabel> m_labels;
    std::vector<Placing> m_placings;
    Tween m_rise{[this] { update(); }};
};

} // namespace recre
