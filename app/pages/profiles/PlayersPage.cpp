#include "app/pages/profiles/PlayersPage.h"

#include "app/kit/theme/Unit.h"
#include "app/kit/widgets/Label.h"
#include "app/kit/widgets/TileGrid.h"
#include "app/pages/profiles/ProfileButton.h"
#include "app/pages/profiles/ProfileDialog.h"

#include <QCollator>
#include <QLineEdit>

namespace recre {
namespace {

/// So that « zoe » finds Zoé.
QString withoutAccents(const QString& text)
{
    return text.normalized(QString::NormalizationForm_D).removeIf([](QChar character) { return character.isMark(); });
}

Drawing portraitOf(const QString& avatar, Hue ground)
{
    return [avatar, ground](QPainter& painter, const QRectF& rect) {
        painter.fillRect(rect, theme().tint(ground));
        paintArt(painter, shrunk(rect, rect.height() * 0.1), avatar);
    };
}

} // namespace

PlayersPage::PlayersPage(Profiles& profiles) : m_profiles(profiles), m_search(new QLineEdit), m_grid(new TileGrid(9))
{
    m_search->setPlaceholderText(tr("Chercher un prénom"));
    m_search->setAccessibleName(m_search->placeholderText());
    setEms(m_search, &QWidget::setFixedWidth, 16);
    connect(m_search, &QLineEdit::textChanged, this, &PlayersPage::fill);
    connect(m_search, &QLineEdit::returnPressed, this, [this] { m_grid->tiles().front()->click(); });

    m_grid->centreTiles();

    auto* header = new QHBoxLayout;
    header->addWidget(new Label(TextRole::Display, tr("Qui joue ?")), 1);
    header->addWidget(m_search);
    auto* column = new QVBoxLayout(this);
    setMargins(column, {2.4, 1.6, 2.4, 1.4});
    setSpacing(column, 1);
    column->addLayout(header);
    column->addWidget(m_grid, 1);
}

void PlayersPage::enter()
{
    m_profiles.reload();
    m_search->setVisible(m_profiles.all().size() > ProfileButton::mostListed);
    const QSignalBlocker silence(m_search);
    m_search->clear();
    fill();
}

void PlayersPage::fill()
{
    std::vector<Profile> profiles = m_profiles.all();
    const QString wanted = withoutAccents(m_search->text().trimmed());
    std::erase_if(profiles, [&](const Profile& profile) {
        return !withoutAccents(profile.name).contains(wanted, Qt::CaseInsensitive);
    });
    // A family keeps its order; a class is looked through by name.
    if (!m_search->isHidden())
        std::ranges::stable_sort(profiles, QCollator(QLocale::French), &Profile::name);

    m_grid->clear();
    setFocusProxy(m_search);
    for (const Profile& profile : profiles) {
        const Hue ground = allHues[static_cast<std::size_t>(profile.id) % allHues.size()];
        Tile* tile = m_grid->addTile({.picture = portraitOf("cards/" + profile.avatar, ground), .title = profile.name});
        connect(tile, &Tile::clicked, this, [this, id = profile.id] { choose(id); });
        if (m_search->isHidden() && profile.id == m_profiles.current().id)
            setFocusProxy(tile);
    }
    const Tile* newcomer =
        m_grid->addTile({.picture = portraitOf("faces/guest", Hue::Gold), .title = tr("Nouveau profil")});
    connect(newcomer, &Tile::clicked, this, [this] {
        auto* dialog = new ProfileDialog(m_profiles, std::nullopt, window());
        connect(dialog, &ProfileDialog::created, this, &PlayersPage::choose);
        dialog->open();
    });
}

void PlayersPage::choose(ProfileId profile)
{
    m_profiles.switchTo(profile);
    goBack();
}

} // namespace recre
