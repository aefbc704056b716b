#include "app/pages/family/MedalsTab.h"

#include "app/kit/services/ParticipantLabel.h"
#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Columns.h"
#include "app/kit/widgets/Label.h"
#include "app/kit/widgets/Panel.h"
#include "app/kit/widgets/Tabs.h"
#include "app/pages/family/ProgressChart.h"
#include "app/pages/family/RankingTable.h"
#include "app/pages/family/VariantList.h"
#include "core/games/Catalogue.h"

namespace recre {

MedalsTab::MedalsTab(Frontends frontends, Services& services)
    : m_frontends(frontends), m_services(services), m_games(new Tabs(titlesOf(frontends))),
      m_tally(new Label(TextRole::Quiet)), m_list(new VariantList), m_table(new RankingTable(services)),
      m_chartTitle(new Label(TextRole::Strong)), m_chart(new ProgressChart),
      m_empty(new Label(TextRole::Quiet, tr("Aucune partie terminée pour l’instant. Le premier record vous attend !")))
{
    m_list->setAccessibleName(tr("Variantes"));
    connect(m_list, &QListWidget::currentRowChanged, this, [this] { tryRead([this] { showVariant(); }); });
    connect(m_games, &Tabs::currentChanged, this, [this] { tryRead([this] { showGame(); }); });
    auto* variants = new Panel;
    setMargins(variants->column(), QMarginsF() + 0.6);
    variants->column()->addWidget(m_list);
    auto* details = new Panel;
    details->column()->addWidget(m_table, 3);
    details->column()->addWidget(m_chartTitle);
    details->column()->addWidget(m_chart, 2);
    m_body = new Columns(details, variants, Qt::LeftEdge, {.side = 15, .leastMain = 30});
    m_empty->setAlignment(Qt::AlignCenter);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    setSpacing(column, 0.5);
    column->addWidget(m_games);
    column->addWidget(m_body, 1);
    column->addWidget(m_empty, 1);
    column->addWidget(m_tally);
}

void MedalsTab::present(const Profile& profile)
{
    m_person = profile;
    const int row = m_list->currentRow();
    // If nobody has played the selected game, select the first game that has results.
    const auto isPlayed = [this](const Frontend* frontend) {
        return m_services.storage.standings().tally(std::nullopt, frontend->game().id()).played > 0;
    };
    if (!isPlayed(m_frontends[m_games->current()])) {
        const QSignalBlocker silence(m_games);
        if (const auto played = std::ranges::find_if(m_frontends, isPlayed); played != m_frontends.end())
            m_games->setCurrent(static_cast<int>(played - m_frontends.begin()));
    }
    showGame(row);
}

const Game& MedalsTab::chosen() const
{
    return m_frontends[m_games->current()]->game();
}

void MedalsTab::showGame(int row)
{
    const QSignalBlocker silence(m_list);
    m_list->clear();
    m_variants = m_services.storage.standings().playedVariants(chosen().id());
    for (const PlayedVariant& played : m_variants)
        m_list->addItem(chosen().variant(played.sample).name);

    // The family's total counts results, not games: a multiplayer game gives a result to each profile.
    const Tally family = m_services.storage.standings().tally(std::nullopt, chosen().id());
    m_tally->setText(
        tr("%1 : %2. Toute la famille : %3.")
            .arg(m_person.name,
                 RankingTable::tallyText(m_services.storage.standings().tally(m_person.id, chosen().id())),
                 tr("%n résultats", nullptr, family.played) + ", " + tr("%n victoires", nullptr, family.won)));
    m_tally->setHidden(m_variants.empty());
    m_body->setHidden(m_variants.empty());
    m_empty->setVisible(m_variants.empty());
    m_list->setCurrentRow(row > 0 && row < m_list->count() ? row : 0);
    showVariant();
}

void MedalsTab::showVariant()
{
    m_table->clear();
    const int row = m_list->currentRow();
    if (row < 0 || row >= std::ssize(m_variants))
        return;
    // For a daily challenge, the table shows the last day on which the challenge was played.
    const PlayedVariant& played = m_variants[row];
    m_table->append(played.sample, locale().toString(played.sample.challengeDay, QLocale::LongFormat));

    m_chart->setResults(
        m_services.storage.results().history(m_person.id, chosen().id(), played.key, ProgressChart::capacity),
        ParticipantLabel::of(m_person).face.hue);
    m_chartTitle->setText(tr("%1, vos dernières parties : %2")
                              .arg(m_person.name, m_chart->legend(chosen().variant(played.sample).ranking)));
    m_chartTitle->setVisible(m_chart->showsProgress());
    m_chart->setVisible(m_chart->showsProgress());
}

} // namespace recre
