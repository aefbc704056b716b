#include "app/kit/services/DailyWork.h"

namespace recre {

std::optional<DailyWork> DailyWork::ofThoseHere(Services& services)
{
    const std::vector<ProfileId> people = services.profiles.attendance().people();
    const auto found = readOrEmpty([&] { return WorkProgress::of(services.storage, people); });
    const auto pending = std::ranges::find_if(
        people, [&found](ProfileId person) { return found.contains(person) && found.at(person).isPending(); });
    const ProfileId pupil = pending == people.end() ? people.front() : *pending;
    if (!found.contains(pupil) || !found.at(pupil).setup)
        return std::nullopt;
    return DailyWork{services.profiles.find(pupil).value(), found.at(pupil)};
}

void DailyWork::open(Services& services)
{
    const std::optional<DailyWork> work = ofThoseHere(services);
    if (!work) {
        services.navigator.goHome();
        return;
    }
    const auto& [pupil, progress] = *work;
    if (pupil.id != services.profiles.current().id)
        services.profiles.setAttendance(services.profiles.attendance().withFirst({pupil.id}));
    SessionManager& sessions = services.sessions;
    services.navigator.playDeal(
        progress.waiting && progress.isPending()
            ? *progress.waiting
            : newRoundOf(progress, pupil.id, sessions.newSeed(), services.storage, sessions.today()));
}

bool DailyWork::shutsOtherGames(Services& services) const
{
    return progress.shutsOtherGames() && pupil.id == services.profiles.current().id;
}

QString DailyWork::refusal(Services& services, const std::vector<ProfileId>& people, const std::optional<Setup>& setup)
{
    const std::optional<ProfileId> kept = firstKeptByWork(people, setup, services.storage);
    const std::optional<Profile> pupil = kept ? services.profiles.find(*kept) : std::nullopt;
    return pupil ? tr("%1 doit d’abord finir le travail du jour.").arg(pupil->name) : QString();
}

void DailyWork::tellProgress(Services& services, const GameSession& session)
{
    const auto progress =
        session.isStored() ? workPlayedIn(session.model().setup(), session.profile(), services.storage) : std::nullopt;
    if (!progress || !progress->setup)
        return;
    services.navigator.say(progress->isPending() ? tr("Travail du jour : %1.").arg(countText(*progress))
                                                 : tr("Le travail du jour est fini. Bravo !"),
                           Tone::News);
}

QString DailyWork::countText(const WorkProgress& progress)
{
    if (progress.work.rounds != Work::untilKnown)
        return tr("%n parties sur %1", nullptr, progress.reached).arg(progress.goal);
    const QString known = tr("%n paires sues sur %1", nullptr, progress.reached).arg(progress.goal);
    return progress.nearlyReached == 0 ? known : tr("%1, %2 en bonne voie").arg(known).arg(progress.nearlyReached);
}

} // namespace recre
