#include "app/pages/home/HomePage.h"

#include "app/kit/services/ParticipantLabel.h"
#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Label.h"
#include "app/pages/home/Covers.h"
#include "app/pages/home/HomeCard.h"
#include "app/pages/profiles/FacesBar.h"
#include "app/pages/profiles/ProfileButton.h"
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
    return best;
}

} // namespace

HomePage::HomePage(Frontends frontends, Services& services)
    : m_frontends(frontends), m_services(services), m_grid(new QGridLayout), m_header{new QHBoxLayout, new QHBoxLayout},
      m_tools(new QWidget), m_midnight(this)
{
    auto* column = new QVBoxLayout(this);
    setSpacing(column, 0.8);
    column->addLayout(createHeader());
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
    setFocusProxy(m_cards.front());
    connect(&services.profiles, &Profiles::changed, this, &HomePage::refresh);
    m_midnight.setSingleShot(true);
    m_midnight.setTimerType(Qt::PreciseTimer);
    connect(&m_midnight, &QTimer::timeout, this, &HomePage::refresh);
}

void HomePage::enter()
{
    m_services.profiles.reload();
    refresh();
}

void HomePage::changeEvent(QEvent* event)
{
    // The day may have changed, or another window may have played.
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && isVisible())
        enter();
}

void HomePage::resizeEvent(QResizeEvent* /*event*/)
{
    // Cards stop widening before they look stretched.
    const int side = std::max(width() / 30, (width() - height() * 17 / 10) / 2);
    layout()->setContentsMargins(side, height() / 30, side, height() / 30);
    // In a narrow window, the buttons move to the second row to leave room for the portraits.
    QHBoxLayout* row = m_header[width() - 2 * side >= em(65) ? 0 : 1];
    if (row->indexOf(m_tools) < 0) {
        for (QHBoxLayout* other : m_header)
            other->removeWidget(m_tools);
        row->addWidget(m_tools);
    }

    const int columns = columnsFor(static_cast<int>(m_cards.size()), QSize(width() - 2 * side, height() - em(9)));
    if (std::exchange(m_columns, columns) == columns)
        return;
    for (int index = 0; HomeCard * card : m_cards) {
        m_grid->removeWidget(card);
        m_grid->addWidget(card, index / columns, index % columns);
        ++index;
    }
}

QLayout* HomePage::createHeader()
{
    auto* tools = new QHBoxLayout(m_tools);
    tools->setContentsMargins({});
    tools->addWidget((new Button(tr("Code")))->onClick([this] { emit codeRequested(); }));
    tools->addWidget(
        (new Button(tr("Notre famille")))->onClick([this] { m_services.navigator.showFamily(FamilyTab::Overview); }));
    tools->addWidget((new Button(tr("Réglages")))->onClick([this] { emit settingsRequested(); }));
    auto* player = new ProfileButton(m_services);
    connect(player, &ProfileButton::allRequested, this, [this] { m_services.navigator.askWhoPlays(); });

    m_header[0]->addWidget(new Label(TextRole::Display, QStringLiteral("Récré")));
    m_header[0]->addWidget(new FacesBar(m_services.profiles), 1);
    m_header[0]->addWidget(player);
    m_header[1]->addWidget(new Label(TextRole::Quiet, tr("À quoi joue-t-on aujourd’hui ?")), 1);
    m_header[1]->addWidget(m_tools);
    auto* header = new QVBoxLayout;
    header->setContentsMargins(5, 0, 5, 0);
    setSpacing(header, 0.25);
    for (QHBoxLayout* row : m_header) {
        setSpacing(row, 0.65);
        header->addLayout(row);
    }
    return header;
}

void HomePage::refresh()
{
    const std::vector<UnfinishedGame> waiting = m_services.sessions.waiting(m_services.profiles.current().id);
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
    for (auto card = m_cards.begin(); const Frontend* frontend : m_frontends)
        showGame(**card++, *frontend, waiting,
                 read([&] { return storage.standings().byVariant(profile, frontend->game().id()); }));
    showChallenge(waiting, read([&] {
                               return storage.results().streak(profile, m_services.sessions.today());
                           }).value_or(Streak{}));
    showTournament(read([&] {
                       const auto underWay = storage.tournaments().underWay();
                       return underWay ? underWay : storage.tournaments().ended(0);
                   }).value_or(std::nullopt));
    if (error && isVisibleTo(parentWidget()))
        m_services.navigator.say(error->sentence(), Tone::Failure);
}

void HomePage::showGame(HomeCard& card, const Frontend& frontend, const std::vector<UnfinishedGame>& waiting,
                        const std::optional<Standings>& standings)
{
    const Standing total = totalOf(standings.value_or(Standings{}));
    const Frontend::Description description = frontend.description();
    const auto kept = SessionManager::inFront(waiting, frontend.game());
    QString footer = total.tally.played == 0 ? tr("Jamais joué") : tr("%n parties jouées", nullptr, total.tally.played);
    if (!standings) {
        footer = tr("Résultats illisibles");
    } else if (kept) {
        footer = resumeText(*kept, description.countsMoves);
    } else if (total.tally.won > 0) {
        const QString achievement = frontend.progressText(*standings);
        footer = achievement.isEmpty() ? tr("%n victoires", nullptr, total.tally.won) : achievement;
    }
    card.setContent({.picture = std::bind_front(&Frontend::paintCover, &frontend),
                     .title = frontend.game().title(),
                     .subtitle = description.tagline,
                     .footer = footer,
                     .emphasis = kept ? std::optional(description.hue) : std::nullopt});
    card.setAwards(total.stars, total.tally.won);
}

void HomePage::showChallenge(const std::vector<UnfinishedGame>& waiting, Streak won)
{
    const QDate today = m_services.sessions.today();
    // The timer fires a little after midnight, to be sure that the date has changed.
    constexpr qint64 margin = 500;
    m_midnight.start(std::chrono::milliseconds(QTime::currentTime().msecsTo(QTime(23, 59, 59, 999)) + margin));
    Tile::Content content{
        .picture = [today](QPainter& painter, const QRectF& rect) { paintCalendar(painter, rect, today); },
        .title = tr("Défi du jour"),
        .subtitle = tr("La même grille pour tous.")};
    const auto [days, includesToday, longest] = won;
    const QString streak = tr("%n jours de suite", nullptr, days);
    if (const auto kept = SessionManager::challengeOf(waiting, today)) {
        content.footer = resumeText(*kept, true);
        content.emphasis = Hue::Gold;
    } else if (includesToday) {
        content.footer = days > 1 ? tr("Réussi · %1").arg(streak) : tr("Réussi, à demain !");
    } else {
        content.footer = days > 0 ? tr("À relever · %1").arg(streak) : tr("À relever");
    }
    m_challenge->setContent(content);
}

void HomePage::showTournament(const std::optional<Tournament>& tournament)
{
    Tile::Content content{
        .title = tr("Tournoi"), .subtitle = tr("Qui gagnera l’après-midi ?"), .footer = tr("De 2 à 8 joueurs")};

    std::vector<Portrait> faces{{"cards/fox", Hue::Coral}, {"cards/owl", Hue::Blue}, {"cards/rabbit", Hue::Green}};
    if (tournament) {
        const std::vector<ParticipantLabel> labels =
            ParticipantLabel::allOf(tournament->participants(), m_services.profiles);
        const std::vector<Placing> placings = tournament->placings();
        faces.resize(placings.size());
        std::ranges::transform(placings, faces.begin(),
                               [&labels](const Placing& placing) { return labels[placing.entrant].face; });
        if (!tournament->isOver()) {
            content.footer =
                tr("Reprendre · jeu %1 sur %2").arg(tournament->rounds().size()).arg(tournament->programme().size());
            content.emphasis = Hue::Violet;
        } else if (placings[1].place > 1) {
            content.footer = tr("Titre détenu par %1").arg(labels[placings.front().entrant].name);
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
