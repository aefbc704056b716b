#include "app/pages/treasures/TreasuresPage.h"

#include "app/kit/theme/Awards.h"
#include "app/kit/theme/EmSizes.h"
#include "app/kit/theme/Material.h"
#include "app/kit/widgets/Announcer.h"
#include "app/kit/widgets/Canvas.h"
#include "app/kit/widgets/Columns.h"
#include "app/kit/widgets/Label.h"
#include "app/kit/widgets/Panel.h"
#include "app/kit/widgets/TileGrid.h"
#include "app/kit/widgets/TopBar.h"
#include "app/pages/profiles/ChildButtons.h"
#include "app/pages/profiles/FaceButton.h"
#include "app/pages/treasures/TreasureGoal.h"
#include "app/pages/treasures/TreasurePicture.h"
#include "app/pages/treasures/WearerPanel.h"

namespace recre {
namespace {

/// The picture of a treasure still to win: faded, under a padlock or the number of stars that it takes.
Drawing lockedPicture(const Drawing& picture, const Treasure& treasure)
{
    return [picture, treasure](QPainter& painter, const QRectF& rect) {
        const PainterScope scope(painter);
        painter.setOpacity(0.4);
        picture(painter, rect);
        painter.setOpacity(1);
        const qreal height = std::min<qreal>(rect.height() * 0.36, em(1.9));
        const QString figure = QString::number(treasure.needed);
        const qreal width = height * (treasure.isSticker() ? 1 : 1.3 + 0.42 * qreal(figure.size()));
        const QRectF pill(rect.center().x() - width / 2, rect.bottom() - height, width, height);
        fillRounded(painter, pill, height, theme().card);
        if (treasure.isSticker())
            paintGlyph(painter, Glyph::Lock, shrunk(pill, height * 0.14), theme().quiet);
        else
            paintCount(painter, shrunk(pill, height * 0.14), paintGoldStar, figure);
    };
}

} // namespace

TreasuresPage::TreasuresPage(ProfileId person, Frontends frontends, Services& services)
    : m_frontends(frontends), m_services(services), m_person(person), m_isWordless(services.profiles.isChildScreen()),
      m_speaker(new SpeakerButton(*this, services.voice)), m_stars(new Canvas({7.5, 2.8})), m_wearer(new WearerPanel),
      m_starGoal(new TreasureGoal), m_stickerGoal(new TreasureGoal),
      m_grid(new TileGrid({5.2, 5.2}, Thumbnail::Foot::NoText))
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    m_starGoal->setObjectName("starGoal");
    m_stickerGoal->setObjectName("stickerGoal");
    auto* goals = new QHBoxLayout;
    goals->setSpacing(0);
    for (TreasureGoal* goal : {m_starGoal, m_stickerGoal}) {
        goals->addWidget(goal, 1);
        connect(goal, &Tile::clicked, this, [this, goal] { pursue(goal->treasure()); });
    }
    auto* collection = new QWidget;
    auto* rows = new QVBoxLayout(collection);
    rows->setContentsMargins({});
    setSpacing(rows, 0.3);
    rows->addLayout(goals);
    rows->addWidget(createShelves(), 1);

    auto* column = new QVBoxLayout(this);
    setMargins(column, {1.4, 0.8, 1.4, 0.8});
    setSpacing(column, 0.6);
    column->addWidget(createBar());
    column->addWidget(new Columns(collection, m_wearer, Qt::LeftEdge, {.side = 12, .leastMain = 30}), 1);
    setFocusProxy(m_kinds.front());
}

QWidget* TreasuresPage::createBar()
{
    auto* bar = new TopBar(tr("Accueil"), tr("Trésors"));
    bar->backButton()->onClick([this] { goBack(); });
    bar->addRight(m_speaker, 0);
    bar->setWordless(m_isWordless);
    auto* widget = new QWidget;
    auto* row = new QHBoxLayout(widget);
    row->setContentsMargins({});
    row->addWidget(bar, 1);
    if (const Attendance here = m_services.profiles.attendance(); here.people().size() > 1) {
        for (const ProfileId id : here.people()) {
            auto* button = m_people[id] = new FaceButton(3);
            button->setCheckable(true);
            row->addWidget(button);
            connect(button, &Tile::clicked, this, [this, id] {
                m_person = id;
                enter();
            });
        }
    }
    row->addWidget(m_stars);
    return widget;
}

QWidget* TreasuresPage::createShelves()
{
    auto* kinds = new QHBoxLayout;
    kinds->setSpacing(0);
    for (std::size_t kind = 0; kind < std::variant_size_v<Wearable>; ++kind) {
        Thumbnail* tile = m_kinds.emplace_back(
            new Thumbnail(m_isWordless ? Thumbnail::Foot::NoText : Thumbnail::Foot::None, nullptr));
        tile->setObjectName(QString("kind%1").arg(kind));
        setEms(tile, &QWidget::setFixedHeight, 6);
        kinds->addWidget(tile, 1);
        connect(tile, &Tile::clicked, this, [this, kind] { showKind(kind); });
    }
    auto* line =
        new Canvas({0, 0.15}, [](QPainter& painter, const QRectF& rect) { painter.fillRect(rect, theme().line); });
    auto* panel = new Panel;
    setMargins(panel->column(), {0.6, 0.5, 0.6, 0.8});
    panel->column()->addLayout(kinds);
    panel->column()->addWidget(line);
    panel->column()->addWidget(m_grid, 1);
    return panel;
}

void TreasuresPage::enter()
{
    m_treasures.reset();
    m_services.navigator.attempt([this] { m_treasures.emplace(m_services.storage, m_person); });
    const int stars = m_treasures ? m_treasures->stars() : 0;
    m_stars->setAccessibleName(tr("%n étoiles", nullptr, stars));
    m_stars->setVisible(m_treasures.has_value());
    m_stars->setDrawing([stars](QPainter& painter, const QRectF& rect) {
        const QRectF pill = paintPanel(painter, rect, theme().card);
        paintCount(painter, pill.adjusted(em(0.7), em(0.35), -em(0.5), -em(0.35)), paintGoldStar,
                   QString::number(stars));
    });
    showGoal(*m_starGoal, m_treasures ? m_treasures->nextByStars() : std::nullopt);
    showGoal(*m_stickerGoal, m_treasures ? m_treasures->nextSticker(person().audience) : std::nullopt);
    showKind(m_kind);
    m_speaker->setWanted(m_isWordless);
}

QString TreasuresPage::spokenSentence() const
{
    const auto count = m_treasures ? static_cast<int>(m_treasures->earned().size()) : 0;
    return count == 0 ? tr("Jouez pour gagner des trésors !") : tr("Vous avez gagné %n trésors !", nullptr, count);
}

void TreasuresPage::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.fillRect(event->rect(), backdropOf(Hue::Violet, painter));
}

Profile TreasuresPage::person() const
{
    return m_services.profiles.find(m_person).value_or(m_services.profiles.current());
}

Drawing TreasuresPage::pictureOf(const Wearable& item) const
{
    return treasurePicture(item, ParticipantLabel::of(person()).face, m_frontends);
}

void TreasuresPage::showKind(std::size_t kind)
{
    m_kind = kind;
    m_listed = {{.item = Outfit().items().at(kind), .done = 1}};
    if (m_treasures)
        std::ranges::copy_if(m_treasures->all(), std::back_inserter(m_listed),
                             [kind](const Treasure& treasure) { return treasure.item.index() == kind; });
    m_grid->clear();
    for (const Treasure& treasure : m_listed) {
        const Drawing picture = pictureOf(treasure.item);
        Thumbnail* tile = m_grid->addTile({.picture = treasure.isEarned() ? picture : lockedPicture(picture, treasure),
                                           .title = nameOf(treasure.item),
                                           .subtitle = treasure.isEarned() ? QString() : tr("À gagner."),
                                           .footer = treasure.condition});
        tile->setObjectName(idOf(treasure.item));
        if (!m_isWordless)
            setPlainToolTip(tile, (nameOf(treasure.item) + '\n' + treasure.condition).trimmed());
        connect(tile, &Tile::clicked, this, [this, treasure] { choose(treasure); });
    }
    showOutfit();
}

void TreasuresPage::showOutfit()
{
    const Profile profile = person();
    const Portrait face = ParticipantLabel::of(profile).face;
    for (auto treasure = m_listed.begin(); Thumbnail * tile : m_grid->tiles())
        tile->setChosen(profile.outfit.wears(treasure++->item), face.hue);

    const std::array kindNames{tr("Chapeaux"), tr("Serpents"), tr("Cartes"), tr("Raquettes"),
                               tr("Balles"),   tr("Marques"),  tr("Images")};
    for (Wearable item : profile.outfit.items()) {
        // With no hat and no sticker, the two kinds would have the same picture.
        if (item == Wearable(Hat::None))
            item = Hat::Party;
        if (item == Wearable(Sticker{}))
            item = Sticker{"sun"};
        m_kinds[item.index()]->setContent({.picture = pictureOf(item), .title = kindNames.at(item.index())});
        m_kinds[item.index()]->setChosen(item.index() == m_kind, Hue::Violet);
    }
    for (const auto& [id, button] : m_people) {
        const ParticipantLabel label = ParticipantLabel::of(m_services.profiles.find(id).value_or(profile));
        button->setFace(label.face);
        button->setAccessibleName(label.name);
        button->setChecked(id == m_person);
    }
    const Wearable worn = profile.outfit.items().at(m_kind);
    const bool isOnPortrait = std::holds_alternative<Hat>(worn) || std::holds_alternative<Sticker>(worn);
    m_wearer->setContent({face, m_isWordless ? QString() : profile.name, isOnPortrait ? Drawing() : pictureOf(worn),
                          m_isWordless ? QString() : nameOf(worn)});
}

void TreasuresPage::showGoal(TreasureGoal& goal, const std::optional<Treasure>& treasure)
{
    goal.setVisible(treasure.has_value());
    if (!treasure)
        return;
    const Drawing means = treasure->game != nullptr ? frontendOf(*treasure->game, m_frontends).cover()
                                                    : Drawing(treasure->isSticker() ? paintRosette : paintGoldStar);
    goal.present(*treasure, {means, pictureOf(treasure->item)}, m_isWordless);
}

void TreasuresPage::choose(const Treasure& treasure)
{
    if (!treasure.isEarned()) {
        TreasureGoal& goal = treasure.isSticker() ? *m_stickerGoal : *m_starGoal;
        showGoal(goal, treasure);
        m_wearer->react(Expression::Thinking);
        m_services.sounds.play(Sound::Card);
        announce(goal.accessibleName());
    } else if (m_services.profiles.attendance().has(m_person)) {
        m_services.profiles.wear(m_person, treasure.item);
        m_wearer->react(Expression::Delighted);
        m_services.sounds.play(Sound::Bonus);
        showOutfit();
    } else {
        m_services.navigator.say(tr("%1 ne joue pas en ce moment : chacun choisit ce qu’il porte.").arg(person().name),
                                 Tone::Warning);
    }
}

void TreasuresPage::pursue(const Treasure& treasure)
{
    if (treasure.game == nullptr)
        goBack();
    else if (m_isWordless)
        m_services.navigator.open(*treasure.game);
    else
        m_services.navigator.setUp(*treasure.game);
}

} // namespace recre
