#include "app/pages/family/RankingTable.h"

#include "app/kit/services/ParticipantLabel.h"
#include "app/kit/theme/Awards.h"
#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Button.h"
#include "app/kit/widgets/Canvas.h"
#include "app/kit/widgets/Label.h"
#include "app/kit/widgets/Panel.h"
#include "core/games/Catalogue.h"
#include "core/play/PlayClock.h"

#include <QGridLayout>
#include <QScrollBar>

namespace recre {
namespace {

enum Column : std::uint8_t { MedalColumn, FaceColumn, NameColumn, ScoreColumn, ReplayColumn, ColumnCount };

/// The number of rows built at a time, which is more than any window shows.
constexpr std::size_t rowsAtOnce = 16;

Label* asideLabel(const QString& text)
{
    auto* label = new Label(TextRole::Quiet, text);
    label->setWordWrap(false);
    return label;
}

} // namespace

RankingTable::RankingTable(Services& services) : ScrollArea(new QWidget), m_services(services), m_rows(new QGridLayout)
{
    auto* column = new QVBoxLayout(widget());
    column->setContentsMargins({});
    column->addLayout(m_rows);
    column->addStretch();
    m_rows->setColumnStretch(NameColumn, 1);
    setEms(m_rows, &QGridLayout::setHorizontalSpacing, 0.6);
    m_rows->setVerticalSpacing(0);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, [this](int position) {
        if (position + height() >= verticalScrollBar()->maximum())
            buildRows(m_builtCount + rowsAtOnce);
    });
}

void RankingTable::clear()
{
    clearLayout(m_rows);
    m_nextRow = 0;
    m_builders.clear();
    m_builtCount = 0;
    verticalScrollBar()->setValue(0);
}

bool RankingTable::append(const Setup& setup, const QString& heading)
{
    const std::map<ProfileId, Standing> standings = m_services.storage.standings().byProfile(setup);
    std::vector<Profile> players = m_services.profiles.all();
    std::erase_if(players, [&standings](const Profile& profile) { return !standings.contains(profile.id); });
    const int sense = gameOf(setup).variant(setup).ranking == Ranking::LowestWins ? 1 : -1;
    const auto rankOf = [&](const Profile& profile) {
        const Standing& standing = standings.at(profile.id);
        const Result best = standing.best.value_or(Result{});
        return std::tuple(!standing.best, sense * best.performance.score.value_or(0), best.playTime,
                          -standing.tally.won);
    };
    std::ranges::stable_sort(players, {}, rankOf);

    if (!players.empty() && !heading.isEmpty())
        m_builders.emplace_back([this, heading] {
            m_rows->addWidget(new Label(TextRole::Heading, heading), m_nextRow++, 0, 1, ColumnCount);
        });
    for (const Profile& profile : players) {
        const Standing& standing = standings.at(profile.id);
        const auto place =
            1 + static_cast<int>(std::ranges::lower_bound(players, rankOf(profile), {}, rankOf) - players.begin());
        const bool isRanked = standing.best || (setup.seatCount() > 1 && standing.tally.won > 0);
        m_builders.emplace_back(
            [=, this] { addRow(profile, standing, isRanked ? std::optional(place) : std::nullopt, setup); });
    }
    buildRows(rowsAtOnce);
    return !players.empty();
}

void RankingTable::buildRows(std::size_t count)
{
    while (m_builtCount < std::min(count, m_builders.size()))
        m_builders[m_builtCount++]();
}

QString RankingTable::tallyText(Tally tally)
{
    return tr("%n parties", nullptr, tally.played) + ", " + tr("%n gagnées", nullptr, tally.won);
}

void RankingTable::addRow(const Profile& profile, const Standing& standing, std::optional<int> place,
                          const Setup& setup)
{
    // Each profile takes three grid rows: two lines of text and a gap.
    const int row = std::exchange(m_nextRow, m_nextRow + 3);
    m_rows->addWidget(new Canvas({0, 0.8}), row + 2, MedalColumn);
    if (place) {
        auto* medal = new Canvas(
            {1.7, 1.7}, [rank = *place](QPainter& painter, const QRectF& rect) { paintMedal(painter, rect, rank); });
        medal->setAccessibleName(tr("Place %1").arg(*place));
        m_rows->addWidget(medal, row, MedalColumn, 2, 1);
    }
    m_rows->addWidget(new Canvas({2.3, 2.3}, ParticipantLabel::of(profile).face), row, FaceColumn, 2, 1);
    m_rows->addWidget(new Label(TextRole::Strong, profile.name), row, NameColumn);
    m_rows->addWidget(new Label(TextRole::Quiet, tallyText(standing.tally)), row + 1, NameColumn);

    const auto& best = standing.best;
    if (!best) {
        Label* label = setup.seatCount() > 1
                           ? new Label(TextRole::Heading, tr("%n victoires", nullptr, standing.tally.won))
                           : asideLabel(tr("Pas de record"));
        m_rows->addWidget(label, row, ScoreColumn, 2, 2, Qt::AlignRight);
        return;
    }
    const QString score = gameOf(setup).scoreText(setup, best->performance.score.value_or(0));
    m_rows->addWidget(new Label(TextRole::Heading, score), row, ScoreColumn, Qt::AlignRight);
    QString when = clockText(best->playTime);
    if (!setup.challengeDay.isValid())
        when += " · " + locale().toString(best->finishedAt.toLocalTime().date(), QLocale::ShortFormat);
    m_rows->addWidget(asideLabel(when), row + 1, ScoreColumn, Qt::AlignRight);

    if (isErased(setup))
        return;
    auto* watch = new Button(tr("Revoir la partie (%1)").arg(profile.name), Glyph::Play);
    watch->setCompact(true);
    watch->onClick([this, id = best->id] {
        m_services.navigator.attempt([&] {
            if (const auto game = m_services.storage.results().replay(id))
                m_services.navigator.replay(*game);
        });
    });
    m_rows->addWidget(watch, row, ReplayColumn, 2, 1);
}

} // namespace recre
