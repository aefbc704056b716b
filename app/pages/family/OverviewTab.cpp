#include "app/pages/family/OverviewTab.h"

#include "app/kit/theme/Awards.h"
#include "app/kit/widgets/Canvas.h"
#include "app/kit/widgets/EqualPanes.h"
#include "app/kit/widgets/Label.h"
#include "app/kit/widgets/Panel.h"
#include "app/kit/widgets/TileGrid.h"
#include "app/pages/family/PersonCard.h"

namespace recre {
namespace {

/// How one person did today.
struct DayResult {
    ParticipantLabel label;
    Tally tally;

    QString text() const
    {
        return tally.won > 0 ? OverviewTab::tr("%n victoires", nullptr, tally.won) : OverviewTab::tr("A joué");
    }
};

/// Paints the faces in a row, and crowns those who have won most. `results` begins with them.
void paintDayResults(QPainter& painter, const QRectF& rect, const std::vector<DayResult>& results)
{
    const auto count = static_cast<qreal>(results.size());
    const qreal pitch = std::min(rect.width() / count, rect.height());
    const qreal line = std::clamp<qreal>(pitch * 0.17, em(1.2), em(2));
    const qreal side = std::min(pitch * 0.84, (rect.height() - 2 * line) / 1.25);
    QPointF centre = rect.center() + QPointF((1 - count) * pitch / 2, side * 0.12 - line);
    for (const DayResult& result : results) {
        const bool leads = result.tally.won > 0 && result.tally.won == results.front().tally.won;
        const QRectF face = centredSquare(centre, side).toRect();
        result.label.face.with(leads ? Expression::Delighted : Expression::Waiting)(painter, face);
        if (leads)
            paintCrown(painter, face);
        const QRectF name(centre.x() - pitch * 0.47, face.bottom(), pitch * 0.94, line);
        paintShortened(painter, name, result.label.name, theme().text);
        paintFittedText(painter, name.translated(0, line), result.text(), boardFont(line * 0.7, QFont::Normal),
                        theme().quiet);
        centre.rx() += pitch;
    }
}

/// Paints two players' faces, and between them a bar split in proportion to their wins.
void paintDuel(QPainter& painter, const QRectF& rect, const std::vector<ParticipantLabel>& pair, const Duel& duel)
{
    const qreal side = std::min(rect.height(), rect.width() / 5);
    pair[0].face.with(duel.won > duel.lost ? Expression::Proud : Expression::Waiting)(
        painter, {rect.left(), rect.top(), side, rect.height()});
    pair[1].face.with(duel.lost > duel.won ? Expression::Proud : Expression::Waiting)(
        painter, {rect.right() - side, rect.top(), side, rect.height()});
    const QRectF bar(rect.left() + side * 1.15, rect.center().y() - side * 0.14, rect.width() - side * 2.3,
                     side * 0.56);
    const QRectF words(bar.left(), rect.top(), bar.width(), bar.top() - rect.top());
    const QString draws = duel.drawn > 0 ? OverviewTab::tr("%n matchs nuls", nullptr, duel.drawn) : QString();
    const qreal nameWidth = bar.width() * (draws.isEmpty() ? 0.48 : 0.33);
    paintFittedText(painter, words.adjusted(nameWidth, 0, -nameWidth, 0), draws, fontFor(TextRole::Quiet),
                    theme().quiet);
    paintShortened(painter, words.adjusted(0, 0, nameWidth - bar.width(), 0), pair[0].name, theme().text,
                   Qt::AlignLeft | Qt::AlignVCenter);
    paintShortened(painter, words.adjusted(bar.width() - nameWidth, 0, 0, 0), pair[1].name, theme().text,
                   Qt::AlignRight | Qt::AlignVCenter);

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

Panel* titledPanel(const QString& title, QWidget* content)
{
    auto* panel = new Panel;
    panel->add<Label>(TextRole::Title, title);
    panel->column()->addWidget(content, 1);
    return panel;
}

} // namespace

OverviewTab::OverviewTab(Frontends frontends, Services& services)
    : m_frontends(frontends), m_services(services), m_today((new Canvas({}))->makeElastic()),
      m_duels(new ScrollArea(new QWidget)), m_cards(new TileGrid({13, 10.5}, Thumbnail::Foot::None))
{
    m_today->setObjectName("today");
    m_today->setFocusPolicy(Qt::TabFocus);
    m_duels->setFocusPolicy(Qt::TabFocus);
    auto* rows = new QVBoxLayout(m_duels->widget());
    rows->setContentsMargins({});
    setSpacing(rows, 0.5);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    setSpacing(column, 0.5);
    column->addWidget(new EqualPanes(titledPanel(tr("Aujourd’hui"), m_today), titledPanel(tr("Les duels"), m_duels)),
                      1);
    column->addWidget(m_cards, 1);
}

void OverviewTab::present(const Profile& profile)
{
    const std::vector<Profile> people = peopleShown(profile);
    showToday(people);
    m_duels->parentWidget()->setVisible(m_services.preferences.settings().showsRankings);
    showDuels(people);
    showCards(people);
}

std::vector<Profile> OverviewTab::peopleShown(const Profile& profile) const
{
    Profiles& profiles = m_services.profiles;
    if (!m_services.preferences.settings().showsRankings)
        return {profile};
    std::vector<Profile> people = profiles.all();
    if (profiles.isClass())
        std::erase_if(people, [&profiles](const Profile& other) { return !profiles.attendance().has(other.id); });
    return people;
}

void OverviewTab::showToday(const std::vector<Profile>& people)
{
    constexpr std::size_t mostFaces = 6;
    const std::map<ProfileId, Tally> tallies = m_services.storage.results().talliesOn(m_services.sessions.today());
    std::vector<DayResult> results;
    for (const Profile& profile :
         m_services.preferences.settings().showsRankings ? m_services.profiles.all() : people) {
        if (tallies.contains(profile.id))
            results.push_back({ParticipantLabel::of(profile), tallies.at(profile.id)});
    }
    std::ranges::stable_sort(results, std::greater(), [](const DayResult& result) { return result.tally.won; });
    results.resize(std::min(results.size(), mostFaces));

    QStringList spoken;
    for (const DayResult& result : results)
        spoken << tr("%1 : %2.").arg(result.label.name, result.text());
    const QString invitation = tr("Personne n’a encore joué aujourd’hui.");
    m_today->setAccessibleName(results.empty() ? invitation : spoken.join(' '));
    m_today->setDrawing([results, invitation](QPainter& painter, const QRectF& rect) {
        if (results.empty())
            paintFittedText(painter, rect, invitation, fontFor(TextRole::Quiet), theme().quiet);
        else
            paintDayResults(painter, rect, results);
    });
}

void OverviewTab::showDuels(const std::vector<Profile>& people)
{
    // Keyed by the number of games.
    std::multimap<int, std::pair<ProfileId, Duel>, std::greater<>> duels;
    for (auto person = people.begin(); person != people.end(); ++person) {
        for (const Duel& duel : m_services.storage.results().duels(person->id)) {
            if (std::ranges::count(people.begin(), person, duel.opponent, &Profile::id) == 0)
                duels.insert({duel.won + duel.lost + duel.drawn, {person->id, duel}});
        }
    }

    QLayout* rows = m_duels->widget()->layout();
    clearLayout(rows);
    QStringList spoken;
    for (const auto& [games, entry] : duels) {
        const Duel duel = entry.second;
        const auto pair = ParticipantLabel::allOf(
            SeatAssignment({SeatType{}, SeatType{}}, {entry.first, duel.opponent}), m_services.profiles);
        rows->addWidget(new Canvas(
            {0, 3.7}, [pair, duel](QPainter& painter, const QRectF& rect) { paintDuel(painter, rect, pair, duel); }));
        spoken << tr("%1 contre %2 : %3 à %4.")
                      .arg(pair[0].name, pair[1].name, QString::number(duel.won), QString::number(duel.lost));
    }
    if (spoken.isEmpty()) {
        spoken << tr("Jouez à deux, chacun avec son profil : vos victoires se compteront ici.");
        auto* invitation = new Label(TextRole::Quiet, spoken.front());
        invitation->setAlignment(Qt::AlignCenter);
        rows->addWidget(invitation);
    }
    m_duels->setAccessibleName(spoken.join(' '));
}

void OverviewTab::showCards(const std::vector<Profile>& people)
{
    std::map<ProfileId, int> records = m_services.storage.standings().recordsHeld();
    m_cards->clear();
    for (const Profile& profile : people) {
        auto* card =
            new PersonCard(profile, Treasures(m_services.storage, profile.id), records[profile.id], m_frontends);
        m_cards->adopt(card);
        connect(card, &Tile::clicked, this, [this, id = profile.id] { m_services.navigator.showTreasures(id); });
    }
}

} // namespace recre
