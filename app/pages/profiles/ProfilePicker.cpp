#include "app/pages/profiles/ProfilePicker.h"

#include "app/kit/services/ParticipantLabel.h"
#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Button.h"
#include "app/kit/widgets/TileGrid.h"
#include "app/pages/profiles/FaceButton.h"
#include "app/pages/profiles/ProfileDialog.h"

#include <QCollator>
#include <QLineEdit>

namespace recre {
namespace {

/// Strips accents, so that « zoe » finds Zoé.
QString withoutAccents(const QString& text)
{
    return text.normalized(QString::NormalizationForm_D).removeIf([](QChar character) { return character.isMark(); });
}

} // namespace

ProfilePicker::ProfilePicker(Profiles& profiles)
    : m_profiles(profiles), m_search(add<QLineEdit>()), m_grid(add<TileGrid>(QSizeF(5.2, 4.8), Thumbnail::Foot::None))
{
    m_search->setPlaceholderText(tr("Chercher un prénom"));
    m_search->setAccessibleName(m_search->placeholderText());
    connect(m_search, &QLineEdit::textChanged, this, &ProfilePicker::fill);
    column()->setStretchFactor(m_grid, 1);
    setMargins(column(), {0.6, 0.6, 0.6, 0.7});
}

void ProfilePicker::reset(std::function<bool(const Profile&)> isShown, bool isSearchable)
{
    m_isShown = std::move(isShown);
    m_profiles.reload();
    m_search->setVisible(isSearchable && m_profiles.all().size() > Profiles::largestFamily);
    const QSignalBlocker silence(m_search);
    m_search->clear();
    fill();
}

void ProfilePicker::keyPressEvent(QKeyEvent* event)
{
    if (isEnter(*event)) {
        // Enter comes from the search field. If passed on, it would trigger a dialog's « Fermer ».
        if (!m_search->text().trimmed().isEmpty() && !m_grid->tiles().empty())
            m_grid->tiles().front()->click();
    } else if (m_search->isVisible() && !event->text().isEmpty() && event->text().front().isLetterOrNumber()) {
        // The field gets the focus only at the first letter, as its blinking cursor would keep waking the processor.
        m_search->setFocus();
        m_search->insert(event->text());
    } else {
        Panel::keyPressEvent(event);
    }
}

void ProfilePicker::fill()
{
    std::vector<Profile> profiles = m_profiles.all();
    const QString wanted = withoutAccents(m_search->text().trimmed());
    std::erase_if(profiles, [&](const Profile& profile) {
        return !withoutAccents(profile.name).contains(wanted, Qt::CaseInsensitive) ||
               (m_isShown && wanted.isEmpty() && !m_isShown(profile));
    });
    // A family keeps its usual order.
    if (m_profiles.isClass())
        std::ranges::stable_sort(profiles, QCollator(QLocale::French), &Profile::name);

    m_grid->clear();
    setFocusProxy(m_search);
    for (const Profile& profile : profiles) {
        Tile* tile = m_grid->addTile({.picture = ParticipantLabel::of(profile).face, .title = profile.name});
        connect(tile, &Tile::clicked, this, [this, id = profile.id] { emit chosen(id); });
        if ((profile.id == m_profiles.current().id || focusProxy() == m_search) && wanted.isEmpty())
            setFocusProxy(tile);
    }
    if (m_profiles.isClass() || m_isShown)
        return;
    const Tile* newcomer = m_grid->addTile({.picture = paintNewFace, .title = tr("Nouveau profil")});
    connect(newcomer, &Tile::clicked, this, [this] {
        auto* dialog = new ProfileDialog(m_profiles, std::nullopt, window());
        connect(dialog, &ProfileDialog::created, this, &ProfilePicker::chosen);
        dialog->open();
    });
}

void ProfilePicker::ask(Profiles& profiles, QWidget* context, std::function<void(ProfileId)> then)
{
    auto* dialog = new Dialog(tr("Qui joue ?"), {}, context->window());
    auto* picker = new ProfilePicker(profiles);
    dialog->content()->addWidget(picker);
    connect(picker, &ProfilePicker::chosen, dialog, &Dialog::accept);
    connect(picker, &ProfilePicker::chosen, context, std::move(then));
    picker->reset();
    picker->setFocus();
    dialog->resize(context->window()->size() * 0.9);
    dialog->open();
}

} // namespace recre
