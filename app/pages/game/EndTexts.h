#pragma once

#include "app/pages/game/GamePresenter.h"

namespace recre {

/// The sentences of the EndPanel that are the same in every game. Each is empty if there is nothing to say.
class EndTexts {
    Q_DECLARE_TR_FUNCTIONS(EndTexts)

public:
    /// The presenter's session must have a summary().
    EndTexts(const GamePresenter& presenter, Services& services) : m_presenter(presenter), m_services(services) {}

    /// What would earn more than `stars`.
    QString nextStar(int stars) const;
    /// The tally of the series. Wins are left out for a game with no score, which already shows them as its score.
    QString series() const;
    /// The number of daily challenges won in a row.
    QString streak() const;
    QString record() const;

private:
    const GamePresenter& m_presenter;
    Services& m_services;
};

} // namespace recre
