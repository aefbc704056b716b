#include "app/pages/trash/TrashContents.h"

#include "app/kit/services/SitterLabel.h"
#include "core/play/Refusal.h"
#include "core/play/Trash.h"

#include <QCollator>

namespace recre {
namespace {

Discarded discardedProfile(const TrashedProfile& trashed, Services& services)
{
    const ProfileId id = trashed.profile.id;
    return {.name = trashed.profile.name,
            .kind = QCoreApplication::translate("Trash", "Profil"),
            .picture = SitterLabel::of(trashed.profile).face,
            .day = trashed.day,
            .bringBack =
                [&services, id] {
                    QString name = services.storage.bringBack(id);
                    services.profiles.reload();
                    return name;
                },
            .erase = [&services, id] { services.storage.eraseProfile(id); }};
}

} // namespace

std::vector<Discarded> sortOutTrash(Frontends frontends, Services& services)
{
    std::vector<Discarded> items;
    std::ranges::transform(services.storage.trashedProfiles(), std::back_inserter(items),
                           [&services](const TrashedProfile& trashed) { return discardedProfile(trashed, services); });
    for (const Frontend* frontend : frontends)
        std::ranges::copy(frontend->discarded(services), std::back_inserter(items));

    std::erase_if(items, [today = services.sittings.today()](const Discarded& item) {
        if (daysLeftInTrash(item.day, today) >= 0)
            return false;
        try {
            item.erase();
        } catch (const Refusal&) {
            // Nobody asked for it now, and the next launch tries again.
        }
        return true;
    });
    if (items.size() > 1) {
        std::ranges::stable_sort(items, QCollator(QLocale::French), &Discarded::name);
        std::ranges::stable_sort(items, std::greater(), &Discarded::day);
    }
    return items;
}

} // namespace recre
