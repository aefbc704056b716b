#pragma once

#include "app/kit/services/ParticipantLabel.h"
#include "app/kit/theme/Confetti.h"
#include "app/kit/theme/Tween.h"

#include <QWidget>

namespace recre {

/// The podium that TournamentPage shows at the end, with a step for every entrant.
class TournamentPodium : public QWidget {
    Q_OBJECT

public:
    void present(const Tournament& tournament, Profiles& profiles);
    /// Starts the animation: the places are revealed one by one, the first last.
    void reveal();

    /// A sentence that says who has won.
    QString verdict() const;
    /// A sentence that explains how a tie on points was settled; empty if there was none.
    QString tieBreak() const;

signals:
    /// A place other than the first has been revealed, after `earlier` others.
    void placeRevealed(int earlier);
    void winnerRevealed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// The number of reveals before that of `place`. All who are off the podium are revealed together.
    int stageOf(int place) const;
    /// How far the reveal of that place has gone, from 0 to 1.
    qreal arrivalOf(int place) const;
    /// The column of the entrant at that index of m_placings.
    QRectF columnOf(int rank) const;
    void onRevealChanged();
    void onFlightChanged();
    void paintBunting(QPainter& painter) const;
    void paintStep(QPainter& painter, const QRectF& column, const Placing& placing) const;

    /// The names and portraits, indexed by entrant.
    std::vector<ParticipantLabel> m_labels;
    std::vector<Placing> m_placings;
    /// The last stage that has begun.
    int m_stage = -1;
    std::vector<ConfettiPiece> m_confetti;
    /// Where the confetti was last painted.
    QRegion m_confettiRegion;
    Tween m_reveal{[this] { onRevealChanged(); }};
    Tween m_flight{[this] { onFlightChanged(); }};
};

} // namespace recre
