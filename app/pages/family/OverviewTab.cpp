#include "app/pages/family/OverviewTab.h"

#include "app/kit/theme/Awards.h"
#include "app/kit/widgets/Canvas.h"
#include "app/kit/widgets/EqualPanes.h"
#include "app/kit/widgets/Panel.h"
#include "app/kit/widgets/ScrollArea.h"
#include "app/pages/family/Pager.h"
#include "app/pages/tournament/Diplomas.h"
#include "app/pages/tournament/TournamentPodium.h"

namespace recre {
namespace {

/// Paints two players' faces, and between them a bar split in proportion to their wins.
void paintDuel(QPainter& painter, const QRectF& rect, const std::vector<ParticipantLabel>& pair, const Duel& duel)
{
    const qreal side = std::min(rect.height(), rect.width() / 5);
    pair[0].face(painter, {rect.left(), rect.top(), side, rect.height()});
    pair[1].face(painter, {rect.right() - side, rect.top(), side, rect.height()});
    const QRectF bar(rect.left() + side * 1.15, rect.center().y() - side * 0.14, rect.width() - side * 2.3,
                     side * 0.56);
    const QRectF words(bar.left(), rect.top(), bar.width(), bar.top() - rect.top());
    const QString draws = duel.drawn > 0 ? OverviewTab::tr("%n matchs nuls", nullptr, duel.drawn) : QString();
    paintFittedText(painter, words.adjusted(0, 0, -bar.width() * 0.6, 0), draws, fontFor(TextRole::Quiet),
                    theme().quiet, Qt::AlignLeft | Qt::AlignVCenter);
    paintFittedText(painter, words.adjusted(bar.width() * 0.4, 0, 0, 0), pair[1].name, fontFor(TextRole::Strong),
                    theme().text, Qt::AlignRight | Qt::AlignVCenter);

    // Each part of the bar stays wide enough for its number.
    const qreal least = std::min(bar.height() * 1.5, bar.width() / 2);
    const qreal share = duel.won + duel.lost == 0 ? 0.5 : qreal(duel.won) / (duel.won + duel.lost);
    const qreal split = least + (bar.width() - 2 * least) * share;
    const std::array parts{bar.adjusted(0, 0, split - bar.width() - 2, 0), bar.adjusted(split + 2, 0, 0, 0)};
    for (const int who : {0, 1}) {
        fillRounded(painter, parts[who], side, theme().accent(pair[who].face.hue));
        paintHeadline(painter, parts[who].adjusted(side * 0.22, side * 0.06, -side * 0.22, -side * 0.06),
                      QString::number(who == 0 ? duel.won : duel.lost), theme().onAccent,
                      Qt::AlignVCenter | (who == 0 ? Qt::AlignLeft : Qt::AlignRight));
    }
}

/// Paints as many stickers as fit: the last earned in album order, then a few that are not yet earned.
void paintStickerRow(QPainter& painter, const QRectF& rect, std::vector<Treasure> stickers)
{
    const auto room =
        std::clamp<std::ptrdiff_t>(qRound(rect.width() / std::max(1.0, rect.height())), 4, std::ssize(stickers));
    const auto missing = std::ssize(std::ranges::stable_partition(stickers, &Treasure::isEarned));
    const auto first = std::max<std::ptrdiff_t>(0, std::ssize(stickers) - missing + std::min(missing, room / 4) - room);
    QRectF place(rect.topLeft(), QSizeF(rect.width() / qreal(room), rect.height()));
    for (const Treasure& sticker : std::span(stickers).subspan(first, room)) {
        paintSticker(painter, place, sticker.picture, sticker.isEarned());
        place.translate(place.width(), 0);
    }
}

Label* invitation(const QString& text)
{
    auto* label = new Label(TextRole::Quiet, text);
    label->setAlignment(Qt::AlignCenter);
    return label;
}

} // namespace

OverviewTab::OverviewTab(Services& services)
    : m_services(services), m_tournaments(new Pager(tr("Tournoi précédent"), tr("Tournoi suivant"))),
      m_podium(new TournamentPodium), m_diplomas(new Button(tr("Diplômes…"), Glyph::Printer)),
      m_noTournament(invitation(tr("Le podium attend son premier tournoi."))), m_duelsTitle(new Label(TextRole::Title)),
      m_duels(new ScrollArea(new QWidget)), m_album(new Panel), m_stickers((new Canvas({}))->makeElastic()),
      m_albumWords(*m_album, m_stickers)
{
    auto* tournaments = new Panel;
    tournaments->column()->addWidget(m_tournaments);
    tournaments->column()->addWidget(m_podium, 1);
    tournaments->column()->addWidget(m_noTournament, 1);
    m_tournaments->layout()->addWidget(m_diplomas);
    m_diplomas->setCompact(true);
    m_diplomas->onClick([this] {
        tryRead([this] {
            if (const auto tournament = m_services.storage.tournaments().ended(m_tournaments->age()))
                (new Diplomas(*tournament, m_services.profiles, this))->open();
        });
    });
    connect(m_tournaments, &Pager::turned, this, [this](int age) { tryRead([&] { showTournament(age); }); });

    auto* duels = new Panel;
    m_duelsTitle->setWordWrap(true);
    duels->column()->addWidget(m_duelsTitle);
    duels->column()->addWidget(m_duels, 1);
    m_duels->setFocusPolicy(Qt::TabFocus);
    auto* rows = new QVBoxLayout(m_duels->widget());
    rows->setContentsMargins({});
    setSpacing(rows, 0.5);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    setSpacing(column, 0.7);
    column->addWidget(new EqualPanes(tournaments, duels), 3);
    column->addWidget(m_album, 2);
    m_album->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void OverviewTab::present(const Profile& profile)
{
    showTournament(0);
    showDuels(profile);
    showAlbum(profile);
}

void OverviewTab::showTournament(int age)
{
    const auto tournament = m_services.storage.tournaments().ended(age);
    m_podium->setVisible(tournament.has_value());
    m_diplomas->setVisible(tournament.has_value());
    m_noTournament->setHidden(tournament.has_value());
    if (tournament)
        m_podium->present(*tournament, m_services.profiles);
    m_tournaments->present(tournament && age > 0
                               ? tr("Le %1").arg(locale().toString(tournament->day(), QLocale::ShortFormat))
                               : tr("Le dernier tournoi"),
                           age, m_services.storage.tournaments().ended(age + 1).has_value());
}

void OverviewTab::showDuels(const Profile& profile)
{
    m_duelsTitle->setText(tr("Duels · %1").arg(profile.name));
    QLayout* rows = m_duels->widget()->layout();
    clearLayout(rows);
    QStringList spoken;
    for (const Duel& duel : m_services.storage.results().duels(profile.id)) {
        const auto pair = ParticipantLabel::allOf(SeatAssignment({SeatType{}, SeatType{}}, {profile.id, duel.opponent}),
                                                  m_services.profiles);
        rows->addWidget(new Canvas(
            {0, 3.7}, [pair, duel](QPainter& painter, const QRectF& rect) { paintDuel(painter, rect, pair, duel); }));
        spoken << tr("Contre %1 : %2 à %3.").arg(pair[1].name, QString::number(duel.won), QString::number(duel.lost));
    }
    m_duels->setAccessibleName(spoken.isEmpty() ? m_duelsTitle->text() : spoken.join(' '));
    if (spoken.isEmpty())
        rows->addWidget(invitation(tr("Jouez à deux, chacun avec son profil : vos victoires se compteront ici.")));
}

void OverviewTab::showAlbum(const Profile& profile)
{
    const Album album(m_services.storage, profile.id);
    m_albumWords.present(album, profile);
    m_stickers->setDrawing([stickers = album.stickers()](QPainter& painter, const QRectF& rect) {
        paintStickerRow(painter, rect, stickers);
    });
}

} // namespace recre
