#include "app/pages/adults/PeopleSection.h"

#include "app/games/frontend/AskToDelete.h"
#include "app/kit/widgets/Button.h"
#include "app/pages/classroom/ClassListDialog.h"
#include "app/pages/classroom/EndOfYearDialog.h"
#include "app/pages/profiles/ProfileDialog.h"
#include "core/classroom/SchoolClass.h"

#include <QCollator>
#include <QListWidget>

namespace recre {

PeopleSection::PeopleSection(ExchangeScheduler& exchanges, Services& services)
    : m_services(services), m_endOfYear(new Button(tr("Fin d’année…")))
{
    auto* classList = new Button(tr("Liste de la classe…"));
    classList->onClick(
        [this] { m_services.navigator.attempt([this] { (new ClassListDialog(m_services, window()))->open(); }); });
    m_endOfYear->onClick([this, &exchanges] {
        // The cartable should hold the other computers' last results.
        exchanges.request();
        m_services.navigator.attempt([this] { EndOfYearDialog::ask(m_services, window()); });
    });
    addButtons({classList, m_endOfYear});

    m_list = addList(tr("Profils"));
    const auto chosen = [this] { return m_shown.at(std::max(0, m_list->currentRow())); };
    addButtons({(new Button(tr("Ajouter…")))->onClick([this] { addProfile(); }),
                (new Button(tr("Modifier…")))->onClick([this, chosen] { edit(chosen()); }),
                (new Button(tr("Supprimer…")))->onClick([this, chosen] { askToRemove(chosen()); })});
    connect(&services.profiles, &Profiles::changed, this,
            [this] { m_services.navigator.attempt([this] { refresh(); }); });
}

void PeopleSection::refresh()
{
    const int row = m_list->currentRow();
    const ProfileId chosen = row >= 0 ? m_shown[row].id : ProfileId{};
    m_list->clear();
    m_shown = m_services.profiles.all();
    if (m_services.profiles.isClass())
        std::ranges::stable_sort(m_shown, QCollator(QLocale::French), &Profile::name);

    const auto classes =
        readOrEmpty([this] { return SchoolClass::all(m_services.dataFolder, m_services.storage.reader()); });
    for (const Profile& profile : m_shown) {
        QStringList details{profile.name};
        for (const SchoolClass& schoolClass : classes) {
            if (std::ranges::count(schoolClass.pupils, profile.id) > 0)
                details << schoolClass.name;
        }
        if (profile.audience == Audience::SmallChild)
            details << tr("ne sait pas encore lire");
        new QListWidgetItem(faceIcon(profile), details.join(" · "), m_list);
    }
    const auto kept = static_cast<int>(std::ranges::find(m_shown, chosen, &Profile::id) - m_shown.begin());
    m_list->setCurrentRow(kept < m_list->count() ? kept : std::clamp(row, 0, m_list->count() - 1));
    m_endOfYear->setHidden(classes.empty());
}

void PeopleSection::addProfile()
{
    // The default profile becomes the first person, so that it does not linger.
    const bool isUnused = m_services.profiles.isUnnamed() &&
                          readOrEmpty([this] { return m_services.storage.profiles().withoutPlaceholder(); }).empty();
    edit(isUnused ? std::optional(m_services.profiles.current()) : std::nullopt);
}

void PeopleSection::edit(const std::optional<Profile>& profile)
{
    (new ProfileDialog(m_services.profiles, profile, window()))->open();
}

void PeopleSection::askToRemove(const Profile& profile)
{
    askToDelete({tr("Supprimer le profil ?"),
                 tr("« %1 » ira à la corbeille, avec ses parties, ses étoiles et ses records.").arg(profile.name),
                 ItemKind::Profile, placeOf(profile.id)},
                m_services, this, [this, id = profile.id](QDate) { m_services.profiles.remove(id); });
}

} // namespace recre
