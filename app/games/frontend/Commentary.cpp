#include "app/games/frontend/Commentary.h"

#include "core/play/PlayClock.h"

namespace recre {

void Commentary::setTip(Tip tip)
{
    if (tip.text.isEmpty() && m_tip.text.isEmpty())
        return;
    m_tip = std::move(tip);
    emit tipChanged();
}

Counter Commentary::clock() const
{
    return {tr("Temps"), clockText(m_model.record().playTime)};
}

QString Commentary::turnText(int seat) const
{
    if (m_model.isOver())
        return {};
    if (m_model.player(seat).isPerson())
        return m_model.setup().personCount() == 1 ? tr("À vous de jouer.")
                                                  : tr("%1, à vous de jouer.").arg(nameOf(seat));
    const bool isOnlyBot = m_model.setup().seatCount() - m_model.setup().personCount() == 1;
    return isOnlyBot ? tr("L’ordinateur joue…") : tr("%1 joue…").arg(nameOf(seat));
}

QString Commentary::verdict() const
{
    const auto winner = m_model.winner();
    if (!winner)
        return tr("Match nul");
    if (m_model.setup().personCount() != 1)
        return tr("%1 gagne !").arg(nameOf(*winner));
    return m_model.player(*winner).isPerson() ? tr("Gagné !") : tr("Perdu");
}

Briefing Commentary::puzzleBriefing(const QString& goal) const
{
    Briefing briefing{.goal = goal, .keysNote = tr("Cliquez, ou visez puis Espace")};
    for (const int set : KeyBindings::setsOf(0, 1))
        briefing.keys.push_back({.keys = m_services.preferences.settings().keys.set(set)});
    return briefing;
}

std::vector<KeyCluster> Commentary::personsKeys(bool verticalOnly) const
{
    std::vector<KeyCluster> clusters;
    const Setup& setup = m_model.setup();
    for (int seat = 0; seat < setup.seatCount(); ++seat) {
        for (const int set : KeyBindings::setsOfSeat(setup, seat))
            clusters.push_back({setup.personCount() > 1 ? nameOf(seat) : QString(),
                                m_services.preferences.settings().keys.set(set), verticalOnly});
    }
    return clusters;
}

} // namespace recre
