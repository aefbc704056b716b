#include "app/pages/profiles/ProfileButton.h"

#include "app/games/frontend/AskToDelete.h"
#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Label.h"
#include "app/pages/profiles/ProfileDialog.h"
#include "app/pages/profiles/ProfilePicker.h"

#include <QMenu>

namespace recre {

ProfileButton::ProfileButton(Services& services, QWidget* parent)
    : Button({}, std::nullopt, parent), m_services(services), m_profiles(services.profiles)
{
    setObjectName("profile");
    setIconSide(this, 2);
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &ProfileButton::fillMenu);
    connect(&m_profiles, &Profiles::changed, this, &ProfileButton::refresh);
    refresh();
}

void ProfileButton::refresh()
{
    const Profile& profile = m_profiles.current();
    setIcon(faceIcon(profile));
    setLabel(profile.name);
    // If the name is too long for the smallest window, only the picture is shown. The menu still has the name.
    setCompact(fontMetrics().horizontalAdvance(profile.name) > em(13.5));
    setAccessibleName(tr("Profil : %1").arg(profile.name));
}

void ProfileButton::fillMenu()
{
    menu()->clear();
    m_profiles.reload();
    const Profile current = m_profiles.current();
    const bool listsAll = m_profiles.all().size() <= ProfilePicker::mostListed;
    for (const Profile& profile : listsAll ? m_profiles.all() : std::vector{current}) {
        QAction* action = menu()->addAction(faceIcon(profile), withoutMnemonic(profile.name), this,
                                            [this, id = profile.id] { m_profiles.switchTo(id); });
        if (profile.id == current.id)
            menu()->setDefaultAction(action);
    }
    if (!listsAll)
        menu()->addAction(tr("Changer de joueur…"), this, &ProfileButton::allRequested);
    menu()->addSeparator();
    menu()->addAction(tr("Nouveau profil…"), this, [this] { edit(std::nullopt); });
    menu()->addAction(tr("Modifier ce profil…"), this, [this, current] { edit(current); });
    menu()->addAction(tr("Supprimer ce profil…"), this, [this, current] { confirmRemoval(current); });
}

void ProfileButton::edit(const std::optional<Profile>& profile)
{
    auto* dialog = new ProfileDialog(m_profiles, profile, window());
    connect(dialog, &ProfileDialog::created, &m_profiles, &Profiles::switchTo);
    dialog->open();
}

void ProfileButton::confirmRemoval(const Profile& profile)
{
    askToDelete({tr("Supprimer le profil ?"),
                 tr("« %1 » ira à la corbeille, avec ses parties, ses étoiles et ses records.").arg(profile.name),
                 ItemKind::Profile, placeOf(profile.id)},
                m_services, this, [this, id = profile.id](QDate today) { m_profiles.remove(id, today); });
}

} // namespace recre
