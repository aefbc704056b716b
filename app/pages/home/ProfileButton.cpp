#include "app/pages/home/ProfileButton.h"

#include "app/kit/widgets/Dialog.h"
#include "app/kit/widgets/Label.h"
#include "core/play/Pictures.h"

#include <QButtonGroup>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace recre {
namespace {

/// The button's id is the picture's index.
QButtonGroup* addAvatars(QVBoxLayout* column, const QString& chosen)
{
    constexpr int columns = 9;
    auto* grid = new QGridLayout;
    grid->setSpacing(em(0.3));
    column->addLayout(grid);
    auto* group = new QButtonGroup(grid);
    for (const Picture& picture : allPictures()) {
        const int index = grid->count();
        auto* button = new QToolButton;
        button->setIcon(avatarIcon(picture.id));
        button->setIconSize({em(2.8), em(2.8)});
        button->setAccessibleName(picture.name());
        button->setCheckable(true);
        button->setChecked(index == 0 || chosen == picture.id);
        group->addButton(button, index);
        grid->addWidget(button, index / columns, index % columns);
    }
    return group;
}

QString unusedAvatar(const std::vector<Profile>& profiles)
{
    for (const Picture& picture : allPictures()) {
        if (std::ranges::count(profiles, QString(picture.id), &Profile::avatar) == 0)
            return picture.id;
    }
    return {};
}

} // namespace

ProfileButton::ProfileButton(Profiles& profiles, QWidget* parent)
    : Button({}, std::nullopt, parent), m_profiles(profiles)
{
    setObjectName("profile");
    setIconSize({em(2), em(2)});
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &ProfileButton::fillMenu);
    connect(&profiles, &Profiles::changed, this, &ProfileButton::refresh);
    refresh();
}

void ProfileButton::refresh()
{
    const Profile& profile = m_profiles.current();
    setIcon(avatarIcon(profile.avatar));
    setLabel(profile.name);
    // A name too long for the smallest window leaves the picture alone, and shows in the menu.
    setCompact(fontMetrics().horizontalAdvance(profile.name) > 190);
    setAccessibleName(tr("Profil : %1").arg(profile.name));
}

void ProfileButton::fillMenu()
{
    menu()->clear();
    m_profiles.reload();
    const Profile current = m_profiles.current();
    for (const Profile& profile : m_profiles.all()) {
        QAction* action = menu()->addAction(avatarIcon(profile.avatar), withoutMnemonic(profile.name), this,
                                            [this, id = profile.id] { m_profiles.switchTo(id); });
        if (profile.id == current.id)
            menu()->setDefaultAction(action);
    }
    menu()->addSeparator();
    menu()->addAction(tr("Nouveau profil…"), this, [this] { edit(std::nullopt); });
    menu()->addAction(tr("Modifier ce profil…"), this, [this, current] { edit(current); });
    menu()->addAction(tr("Supprimer ce profil…"), this, [this, current] { confirmRemoval(current); });
}

void ProfileButton::edit(const std::optional<Profile>& profile)
{
    auto* dialog = new Dialog(profile ? tr("Modifier le profil") : tr("Nouveau profil"),
                              profile ? tr("Enregistrer") : tr("Créer"), window());
    auto* name = new QLineEdit(profile ? profile->name : QString());
    name->setMaxLength(Profile::maxNameLength);
    name->setPlaceholderText(tr("Prénom ou surnom"));
    name->setAccessibleName(name->placeholderText());
    dialog->content()->addWidget(name);
    const QButtonGroup* avatars =
        addAvatars(dialog->content(), profile ? profile->avatar : unusedAvatar(m_profiles.all()));
    name->setFocus();
    name->selectAll();
    dialog->onAction([&profiles = m_profiles, profile, name, avatars] {
        const QString avatar = allPictures()[avatars->checkedId()].id;
        if (profile)
            profiles.update({profile->id, name->text(), avatar});
        else
            profiles.add(name->text(), avatar);
    });
    dialog->open();
}

void ProfileButton::confirmRemoval(const Profile& profile)
{
    Dialog::confirm(tr("Supprimer le profil ?"),
                    tr("Les parties en cours, les étoiles et les records de « %1 » seront effacés pour toujours.")
                        .arg(profile.name),
                    tr("Supprimer"), window(), [&profiles = m_profiles, id = profile.id] { profiles.remove(id); });
}

QIcon avatarIcon(const QString& picture)
{
    return drawnIcon([picture](QPainter& painter, const QRectF& rect) { paintAvatar(painter, rect, picture); });
}

} // namespace recre
