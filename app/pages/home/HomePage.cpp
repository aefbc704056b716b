#include "app/pages/home/HomePage.h"

#include "app/kit/services/ParticipantLabel.h"
#include "app/kit/theme/Awards.h"
#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/FullScreenButton.h"
#include "app/kit/widgets/Label.h"
#include "app/pages/home/Covers.h"
#include "app/pages/home/HomeCard.h"
#include "app/pages/home/WorkCard.h"
#include "app/pages/profiles/AttendanceBar.h"
#include "core/games/Catalogue.h"
#include "core/play/PlayClock.h"

namespace recre {
namespace {

/// The number of columns that makes the cards largest, in a shape that suits them.
int columnsFor(int count, QSizeF room)
{
    constexpr qreal idealAspect = 1.2;
    constexpr qreal flattestCover = 4;
    const auto cardWidth = [=](int columns) {
        const int rows = (count + columns - 1) / columns;
        const qreal height = room.height() / rows;
        return std::min(
            {room.width() / columns, height * idealAspect, (height - HomeCard::textRoom()) * flattestCover});
    };
    int best = 1;
    for (int columns = 2; columns <= count; ++columns)
        best = cardWidth(columns) > cardWidth(best) ? columns : best;
    // Two rows of cards with their titles alone are easier to read than one row of very narrow ones.
    return best == count && room.width() / count < em(7) ? (count + 1) / 2 : best;
}

} // namespace

HomePage::HomePage(Frontends frontends, Services& services)
    : m_frontends(frontends), m_services(services), m_grid(new QGridLayout), m_header{new QHBoxLayout, new QHBoxLayout},
      m_attendance(new AttendanceBar(services)), m_work(new WorkCard), m_midnight(this)
{
    auto* column = new QVBoxLayout(this);
    setSpacing(column, 0.3);
    column->addLayout(createHeader());
    column->addWidget(m_work);
    m_work->hide();
    connect(m_work, &Tile::clicked, this, [&services] { DailyWork::open(services); });
    setSpacing(m_grid, 0.6);
    column->addLayout(m_grid, 1);

    const auto addCard = [this](const QString& name) {
        auto* card = new HomeCard;
        card->setObjectName(name);
        m_grid->addWidget(card, 0, m_grid->count());
        connect(card, &Tile::clicked, this, [this, card] { setFocusProxy(card); });
        return m_cards.emplace_back(card);
    };
    for (const Frontend* frontend : frontends) {
        connect(addCard(frontend->game().id()), &Tile::clicked, this,
                [this, frontend] { m_services.navigator.open(frontend->game()); });
    }
    m_challenge = addCard("challenge");
    connect(m_challenge, &Tile::clicked, this, [&services] { services.navigator.openChallenge(); });
    m_tournament = addCard("tournament");
    connect(m_tournament, &Tile::clicked, this, [&services] { services.navigator.showTournament(); });
    connect(m_attendance, &AttendanceBar::resized, this, &HomePage::arrange);
    connect(&services.profiles, &Profiles::changed, this, &HomePage::refresh);
    m_midnight.setSingleShot(true);
    m_midnight.setTimerType(Qt::PreciseTimer);
    connect(&m_midnight, &QTimer::timeout, this, &HomePage::enter);
}

void HomePage::enter()
{
    const Settings& settings = m_services.preferences.settings();

    for (auto card = m_cards.begin(); const Frontend* frontend : m_frontends)
        (*card++)->setVisible(settings.offers(frontend->game()));
    m_challenge->setVisible(settings.offers(gameOf(challenge().setup)));
    m_tournament->setVisible(std::ranges::any_of(
        catalogue(), [&](const Game* game) { return game->traits().hasBot && settings.offers(*game); }));
    if (focusProxy() == nullptr || focusProxy()->isHidden())
        focusFirstCard();
    m_family->setLabel(m_services.profiles.isClass() ? tr("Notre classe") : tr("Notre famille"));
    arrange();
    refresh();
}

void HomePage::changeEvent(QEvent* event)
{
    // Queued, because the children receive the font change later.
    if (event->type() == QEvent::FontChange)
        QMetaObject::invokeMethod(this, &HomePage::arrange, Qt::QueuedConnection);
    // The day may have changed, or another window may have played.
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && isVisible()) {
        m_services.profiles.reload();
        enter();
    }
}

void HomePage::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void HomePage::arrange()
{
    // Cards stop widening before they look stretched.
    const int side = std::max(width() / 30, (width() - height() * 17 / 10) / 2);
    layout()->setContentsMargins(side, height() / 50, side, height() / 40);

    // The faces go beside the title if there is room, and otherwise under it.
    for (QHBoxLayout* row : m_header)
        row->removeWidget(m_attendance);
    const int room = width() - 2 * side;
    m_adults->setCompact(room < em(38));
    const bool isOneRow = m_header[0]->sizeHint().width() + m_attendance->sizeHint().width() + em(4) <= room;
    m_header[isOneRow ? 0 : 1]->insertWidget(isOneRow ? 2 : 0, m_attendance);

    std::vector<HomeCard*> shown = m_cards;
    std::erase_if(shown, std::mem_fn(&QWidget::isHidden));
    m_work->setMaximumHeight(std::max(height() / 9, m_work->minimumSizeHint().height()));
    const int above = em(isOneRow ? 8 : 12) + (m_work->isHidden() ? 0 : m_work->maximumHeight());
    const int columns = columnsFor(static_cast<int>(shown.size()), QSize(room, height() - above));
    for (HomeCard* card : m_cards)
        m_grid->removeWidget(card);
    // The last card widens to fill a single spare place.
    const bool hasSparePlace = (std::ssize(shown) + 1) % columns == 0;
    for (int index = 0; HomeCard * card : shown) {
        const int span = hasSparePlace && columns > 1 && card == shown.back() ? 2 : 1;
        m_grid->addWidget(card, index / columns, index % columns, 1, span);
        ++index;
    }
}

QLayout* HomePage::createHeader()
{
    Navigator& navigator = m_services.navigator;
    m_family = (new Button({}))->onClick([&navigator] { navigator.showFamily(FamilyTab::Overview); });
    m_header[0]->addWidget(new Label(TextRole::Figure, QStringLiteral("Récré")));
    m_header[0]->addStretch();
    m_header[0]->addStretch();
    m_header[0]->addWidget((new Button(tr("Code")))->onClick([this] { emit codeRequested(); }));
    auto* treasures = new Button(tr("Trésors"));
    treasures->setIcon(drawnIcon(paintChest));
    setIconSide(treasures, 1.5);
    m_header[0]->addWidget(
        treasures->onClick([this] { m_services.navigator.showTreasures(m_services.profiles.current().id); }));
    m_header[0]->addWidget(m_family);
    m_adults =
        (new Button(tr("Adultes"), Glyph::Lock))->onClick([&navigator] { navigator.showAdults(AdultsTab::FollowUp); });
    m_header[0]->addWidget(m_adults);
    m_header[0]->addWidget(new FullScreenButton);
    m_header[1]->addWidget(m_attendance);

    auto* header = new QVBoxLayout;
    header->setContentsMargins(5, 0, 5, 0);
    setSpacing(header, 0.4);
    for (QHBoxLayout* row : m_header) {
        setSpacing(row, 0.4);
        header->addLayout(row);
    }
    return header;
}

void HomePage::refresh()
{
    const std::vector<UnfinishedGame> waiting =
        m_services.sessions.waitingWithCompany(m_services.profiles.current().id);
    std::optional<ReadError> error;
    const auto read = [&error](auto query) -> std::optional<decltype(query())> {
        try {
            return query();
        } catch (const ReadError& failure) {
            error = failure;
            return std::nullopt;
        }
    };
    Storage& storage = m_services.storage;
    const ProfileId profile = m_services.profiles.current().id;
    CountByGame stars = read([&] { return storage.results().starsByGame(profile); }).value_or(CountByGame{});
    for (auto card = m_cards.begin(); const Frontend* frontend : m_frontends) {
        const QString game = frontend->game().id();
        showGame(**card, *frontend, waiting, read([&] { return storage.standings().byVariant(profile, game); }));
        (*card++)->setStars(stars[game]);
    }
    showChallenge(
        m_services.sessions.waiting(profile),
        read([&] { return storage.results().streak(profile, m_services.sessions.today()); }).value_or(Streak{}));
    showTournament(read([&] {
                       const auto underWay = storage.tournaments().underWay();
                       return underWay ? underWay : storage.tournaments().ended(0);
                   }).value_or(std::nullopt));
    showWork();
    if (error && isVisibleTo(parentWidget()))
        m_services.navigator.say(error->sentence(), Tone::Failure);
}

void HomePage::showGame(HomeCard& card, const Frontend& frontend, const std::vector<UnfinishedGame>& waiting,
                        const std::optional<Standings>& standings)
{
    const Tally total = totalOf(standings.value_or(Standings{}));
    const Frontend::Description description = frontend.description();
    const auto kept = m_services.sessions.inFront(m_services.profiles.current().id, waiting, frontend.game());
    QString footer = total.played == 0 ? tr("Jamais joué") : tr("%n parties jouées", nullptr, total.played);
    if (!standings) {
        footer = tr("Résultats illisibles");
    } else if (kept) {
        footer = resumeText(*kept, description.countsMoves);
    } else if (total.won > 0) {
        const QString achievement = frontend.progressText(*standings);
        footer = achievement.isEmpty() ? tr("%n victoires", nullptr, total.won) : achievement;
    }
    card.setContent({.picture = std::bind_front(&Frontend::paintCover, &frontend),
                     .title = frontend.game().title(),
                     .subtitle = description.tagline,
                     .footer = footer,
                     .emphasis = kept ? std::optional(description.hue) : std::nullopt});
    const bool isAmongOthers = m_services.profiles.attendance().people().size() > 1 && total.played > 0;
    card.setOwner(isAmongOthers && !kept ? ParticipantLabel::of(m_services.profiles.current()).face : Drawing());
}

void HomePage::showWork()
{
    const std::optional<DailyWork> work = DailyWork::ofThoseHere(m_services);
    const bool isShut = work && work->shutsOtherGames(m_services);
    for (HomeCard* card : m_cards) {
        card->setShut(isShut);
        if (isShut)
            card->setAccessibleDescription(tr("Fermé jusqu’à la fin du travail du jour"));
    }
    if (work)
        m_work->setWork(*work, m_services.profiles.attendance().people().size() > 1);
    if (work && work->progress.isPending())
        setFocusProxy(m_work);
    else if (focusProxy() == m_work)
        focusFirstCard();
    if (m_work->isHidden() == work.has_value()) {
        m_work->setVisible(work.has_value());
        arrange();
    }
}

void HomePage::focusFirstCard()
{
    const auto first = std::ranges::find_if_not(m_cards, &QWidget::isHidden);
    setFocusProxy(first != m_cards.end() ? static_cast<QWidget*>(*first) : m_family);
}

Challenge HomePage::challenge() const
{
    return dailyChallenge(m_services.sessions.today(), m_services.profiles.current().audience);
}

void HomePage::showChallenge(const std::vector<UnfinishedGame>& waiting, Streak won)
{
    const QDate today = m_services.sessions.today();
    // The timer fires a little after midnight, to be sure that the date has changed.
    constexpr qint64 margin = 500;
    m_midnight.start(std::chrono::milliseconds(QTime::currentTime().msecsTo(QTime(23, 59, 59, 999)) + margin));
    const auto [twist, setup] = challenge();
    const Frontend& frontend = frontendOf(gameOf(setup), m_frontends);
    Tile::Content content{
        .picture = [today, &frontend](QPainter& painter,
                                      const QRectF& rect) { paintChallengeCover(painter, rect, today, frontend); },
        .title = tr("Défi du jour"),
        .subtitle = twist};
    const auto [days, includesToday, longest] = won;
    const QString streak = tr("%n jours de suite", nullptr, days);
    if (const auto kept = SessionManager::challengeOf(waiting, setup)) {
        content.footer = resumeText(*kept, frontend.description().countsMoves);
        content.emphasis = Hue::Gold;
    } else if (includesToday) {
        content.footer = days > 1 ? tr("Réussi · %1").arg(streak) : tr("Réussi, à demain !");
    } else {
        content.footer = days > 0 ? tr("À relever · %1").arg(streak) : tr("À relever");
    }
    m_challenge->setContent(content);
    m_challenge->setAccessibleDescription(frontend.game().title() + ". " + m_challenge->accessibleDescription());
}

void HomePage::showTournament(const std::optional<Tournament>& tournament)
{
    Tile::Content content{
        .title = tr("Tournoi"), .subtitle = tr("Qui gagnera l’après-midi ?"), .footer = tr("De 2 à 8 joueurs")};

    std::vector<PlacedFace> faces{
        {{"cards/fox", Hue::Coral}, 1}, {{"cards/owl", Hue::Blue}, 2}, {{"cards/rabbit", Hue::Green}, 3}};
    if (tournament) {
        const std::vector<ParticipantLabel> labels =
            ParticipantLabel::allOf(tournament->participants(), m_services.profiles);
        const std::vector<Placing> placings = tournament->placings();
        faces.resize(placings.size());
        std::ranges::transform(placings, faces.begin(), [&labels](const Placing& placing) {
            return PlacedFace{labels[placing.entrant].face,
                              placing.points > 0 ? std::optional(placing.place) : std::nullopt};
        });
        if (!tournament->isOver()) {
            content.footer =
                tr("Reprendre · jeu %1 sur %2").arg(tournament->rounds().size()).arg(tournament->programme().size());
            content.emphasis = Hue::Violet;
        } else if (placings[1].place > 1) {
            content.footer = tr("Titre détenu par %1").arg(labels[placings.front().entrant].name);
        } else {
            content.footer = tr("%n vainqueurs à égalité", nullptr,
                                static_cast<int>(std::ranges::count(placings, 1, &Placing::place)));
        }
    }
    content.picture = [faces](QPainter& painter, const QRectF& rect) { paintPodiumCover(painter, rect, faces); };
    m_tournament->setContent(content);
}

QString HomePage::resumeText(const UnfinishedGame& game, bool countsMoves)
{
    if (countsMoves ? game.moves == 0 : game.playTime < std::chrono::seconds(1))
        return tr("Reprendre");
    return tr("Reprendre · %1").arg(countsMoves ? tr("%n coups", nullptr, game.moves) : clockText(game.playTime));
}

} // namespace recre
