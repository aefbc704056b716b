#pragma once

#include "app/kit/services/ParticipantLabel.h"
#include "app/kit/theme/Tween.h"

#include <QWidget>

namespace recre {

/// A tournament's standings as bars, on TournamentPage. After each game, the bars grow and the rows change places.
class Scoreboard : public QWidget {
    Q_OBJECT

public:
    void present(const Tournament& tournament, Profiles& profiles);
    /// A sentence with each entrant's number of moves, if the last game played was a puzzle; otherwise empty.
    QString puzzleMoves() const;

    /// The standings for screen readers: « 1, Chat, 11 points », and so on.
    static QString sentenceOf(const std::vector<Placing>& placings, const std::vector<ParticipantLabel>& labels);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintRow(QPainter& painter, const QRectF& row, const Placing& now, const Placing& before) const;

    std::optional<Tournament> m_tournament;
    /// The names and portraits, indexed by entrant.
    std::vector<ParticipantLabel> m_labels;
    std::vector<Placing> m_now;
    std::vector<Placing> m_before;
    Tween m_change{[this] { update(); }};
};

} // namespace recre
