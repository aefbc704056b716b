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

QString Commentary::nameOf(int seat) const
{
    return seatName(m_model.setup(), seat, m_services.profiles.current().name);
}

QString Commentary::avatarOf(int seat) const
{
    const QString own = m_services.profiles.current().avatar;
    if (seat == m_model.setup().firstPerson())
        return own;
    QStringList others{"owl", "turtle", "rabbit", "whale", "cat"};
    others.removeAll(own);
    return others[seat];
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

QString seatName(const Setup& setup, int seat, const QString& profileName)
{
    const bool isPerson = setup.players[seat].isPerson();
    const auto isAlike = [isPerson](Player player) { return player.isPerson() == isPerson; };
    const auto rank = std::ranges::count_if(setup.players | std::views::take(seat + 1), isAlike);
    if (std::ranges::count_if(setup.players, isAlike) == 1)
        return isPerson ? Commentary::tr("Vous") : Commentary::tr("Ordinateur");
    if (!isPerson)
        return Commentary::tr("Ordinateur %1").arg(rank);
    return rank == 1 ? profileName : Commentary::tr("Joueur %1").arg(rank);
}

} // namespace recre
