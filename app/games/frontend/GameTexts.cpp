#include "app/games/frontend/GameTexts.h"

#include "core/play/PlayClock.h"

namespace recre {

void GameTexts::setTip(Tip tip)
{
    if (tip.text.isEmpty() && m_tip.text.isEmpty())
        return;
    m_tip = std::move(tip);
    emit tipChanged();
}

Counter GameTexts::clock() const
{
    return {clockText(m_model.record().playTime), tr("temps")};
}

QString GameTexts::turnText(int seat) const
{
    if (m_model.isOver())
        return {};
    if (m_model.player(seat).isPerson())
        return m_model.setup().personCount() == 1 ? tr("À vous de jouer.")
                                                  : tr("%1, à vous de jouer.").arg(nameOf(seat));
    const bool isOnlyBot = m_model.setup().seatCount() - m_model.setup().personCount() == 1;
    return isOnlyBot ? tr("L’ordinateur joue…") : tr("%1 joue…").arg(nameOf(seat));
}

QString GameTexts::summary() const
{
    const auto winner = m_model.winner();
    if (!winner) {
        QStringList leaders;
        for (int seat = 0; seat < m_model.setup().seatCount(); ++seat) {
            if (m_model.performance(seat).outcome == Outcome::Drawn)
                leaders << nameOf(seat);
        }
        return leaders.size() == m_model.setup().seatCount()
                   ? tr("Match nul")
                   : tr("%1 à égalité").arg(QLocale().createSeparatedList(leaders));
    }
    if (m_model.setup().personCount() != 1)
        return tr("%1 gagne !").arg(nameOf(*winner));
    return m_model.player(*winner).isPerson() ? tr("Gagné !") : tr("Perdu, cette fois");
}

} // namespace recre
