#include "app/pages/records/RecordsPage.h"

#include "app/kit/services/SitterLabel.h"
#include "app/kit/theme/Unit.h"
#include "app/kit/widgets/Canvas.h"
#include "app/kit/widgets/Columns.h"
#include "app/kit/widgets/Dialog.h"
#include "app/kit/widgets/Label.h"
#include "app/kit/widgets/ScrollArea.h"
#include "app/kit/widgets/Tabs.h"
#include "app/kit/widgets/TopBar.h"
#include "app/pages/records/ProgressChart.h"
#include "app/pages/records/VariantList.h"
#include "core/games/Catalogue.h"
#include "core/play/Files.h"
#include "core/play/PlayClock.h"
#include "core/play/Refusal.h"

namespace recre {
namespace {

/// A variant from a later release, or a damaged one, still shows its results.
Variant variantOf(const Game& game, const PlayedVariant& played)
try {
    return game.variant(played.sample);
} catch (const Refusal&) {
    return {played.key, played.key};
}

} // namespace

RecordsPage::RecordsPage(Frontends frontends, Services& services)
    : m_frontends(frontends), m_services(services), m_tabs(new Tabs(titlesOf(frontends))),
      m_tally(new Label(TextRole::Quiet)), m_list(new VariantList),
      m_empty(new Label(TextRole::Quiet, tr("Aucune partie terminée pour l’instant. Le premier record vous attend !")))
{
    auto* bar = new TopBar(tr("Accueil"), tr("Records"));
    bar->backButton()->onClick([this] { goBack(); });
    bar->addRight(new Button(tr("Exporter pour un tableur…")), 1)->onClick([this] { exportCsv(); });

    m_list->setAccessibleName(tr("Variantes"));
    connect(m_list, &QListWidget::currentRowChanged, this, &RecordsPage::showVariant);
    auto* variants = new Panel;
    setMargins(variants->column(), QMarginsF() + 0.6);
    variants->column()->addWidget(m_list);
    m_body = new Columns(createDetails(), variants, Qt::LeftEdge, {.side = 15, .leastMain = 30});
    m_empty->setAlignment(Qt::AlignCenter);

    auto* column = new QVBoxLayout(this);
    setMargins(column, {1.4, 1, 1.4, 1.4});
    setSpacing(column, 0.8);
    column->addWidget(bar);
    column->addWidget(m_tabs);
    connect(m_tabs, &Tabs::currentChanged, this, &RecordsPage::showGame);
    column->addWidget(m_tally);
    column->addWidget(m_body, 1);
    column->addWidget(m_empty, 1);
    setFocusProxy(m_tabs->currentButton());
}

void RecordsPage::enter()
{
    const int row = m_list->currentRow();
    // An empty tab is a poor welcome when another has something to show.
    for (int tab = 0;
         tab < std::ssize(m_frontends) && m_services.storage.tally(std::nullopt, chosen().game().id()).played == 0;
         ++tab) {
        if (m_services.storage.tally(std::nullopt, m_frontends[tab]->game().id()).played > 0)
            m_tabs->setCurrent(tab);
    }
    showGame();
    if (row > 0 && row < m_list->count())
        m_list->setCurrentRow(row);
}

QWidget* RecordsPage::createDetails()
{
    auto* table = new QWidget;
    auto* rows = new QVBoxLayout(table);
    rows->setContentsMargins({});
    m_rows = new QGridLayout;
    m_rows->setColumnStretch(1, 1);
    setEms(m_rows, &QGridLayout::setHorizontalSpacing, 0.9);
    m_rows->setVerticalSpacing(0);
    rows->addLayout(m_rows);
    rows->addStretch();

    auto* details = new Panel;
    // A class has more profiles than fit.
    details->column()->addWidget(new ScrollArea(table), 3);
    m_chartTitle = details->add<Label>(TextRole::Strong);
    m_chart = new ProgressChart;
    details->column()->addWidget(m_chart, 2);
    return details;
}

const Frontend& RecordsPage::chosen() const
{
    return *m_frontends[m_tabs->current()];
}

void RecordsPage::showGame()
{
    const Game& game = chosen().game();
    const Profile& profile = m_services.profiles.current();
    m_list->clear();
    m_variants = m_services.storage.playedVariants(game.id());
    for (const PlayedVariant& played : m_variants)
        m_list->addItem(variantOf(game, played).name);
    // A shared game gives several results.
    const Tally family = m_services.storage.tally(std::nullopt, game.id());
    m_tally->setText(
        tr("%1 : %2. Toute la famille : %3.")
            .arg(profile.name, tallyText(m_services.storage.tally(profile.id, game.id())),
                 tr("%n résultats", nullptr, family.played) + ", " + tr("%n victoires", nullptr, family.won)));
    m_tally->setHidden(m_variants.empty());
    m_body->setHidden(m_variants.empty());
    m_empty->setVisible(m_variants.empty());
    m_list->setCurrentRow(0);
}

void RecordsPage::showVariant()
{
    clearLayout(m_rows);
    const int row = m_list->currentRow();
    if (row < 0 || row >= std::ssize(m_variants))
        return;
    const Game& game = chosen().game();
    const PlayedVariant& played = m_variants[row];
    const Ranking order = variantOf(game, played).ranking;
    for (int rank = 0; const Entry& entry : ranking(played, order))
        addRow(rank++, entry, played);

    const Profile& profile = m_services.profiles.current();
    m_chartTitle->setText((order == Ranking::LowestWins
                               ? tr("%1, vos dernières parties : plus c’est bas, mieux c’est")
                               : tr("%1, vos dernières parties : plus c’est haut, mieux c’est"))
                              .arg(profile.name));
    std::vector<Result> history =
        m_services.storage.history(profile.id, game.id(), played.key, ProgressChart::capacity);
    // A lone game, or games without a score, show no progress.
    const bool showsProgress = history.size() > 1 && std::ranges::any_of(history, [](const Result& result) {
                                   return result.performance.score.has_value();
                               });
    m_chartTitle->setVisible(showsProgress);
    m_chart->setVisible(showsProgress);
    m_chart->setResults(std::move(history), SitterLabel::of(profile).face.hue);
}

std::vector<RecordsPage::Entry> RecordsPage::ranking(const PlayedVariant& played, Ranking order) const
{
    // Each day's challenge is another grid.
    const Setup setup =
        played.sample.challengeDay.isValid() ? dailyChallenge(m_services.sittings.today()) : played.sample;
    std::vector<Entry> entries;
    for (const Profile& profile : m_services.profiles.all()) {
        if (const Standing standing = m_services.storage.standing(profile.id, setup); standing.tally.played > 0)
            entries.push_back({profile, standing});
    }
    std::ranges::stable_sort(entries, {}, [order](const Entry& entry) {
        const Result best = entry.standing.best.value_or(Result{});
        const int score = best.performance.score.value_or(0);
        return std::tuple(!entry.standing.best, order == Ranking::LowestWins ? score : -score, best.playTime,
                          -entry.standing.tally.won);
    });
    return entries;
}

void RecordsPage::addRow(int rank, const Entry& entry, const PlayedVariant& played)
{
    // Two lines, and a gap.
    const int row = 3 * rank;
    m_rows->addWidget(new Canvas({0, 0.8}), row + 2, 0);
    m_rows->addWidget(new Canvas({2.8, 2.8}, SitterLabel::of(entry.profile).face), row, 0, 2, 1);
    m_rows->addWidget(new Label(TextRole::Strong, entry.profile.name), row, 1);
    m_rows->addWidget(new Label(TextRole::Quiet, tallyText(entry.standing.tally)), row + 1, 1);
    const auto& best = entry.standing.best;
    if (played.sample.personCount() > 1) {
        m_rows->addWidget(new Label(TextRole::Heading, tr("%n victoires", nullptr, entry.standing.tally.won)), row, 2,
                          2, 2, Qt::AlignRight);
        return;
    }
    if (!best) {
        auto* none = new Label(TextRole::Quiet, played.sample.challengeDay.isValid() ? tr("Pas de record aujourd’hui")
                                                                                     : tr("Pas encore de record"));
        none->setWordWrap(false);
        m_rows->addWidget(none, row, 2, 2, 2, Qt::AlignRight);
        return;
    }
    const QString score = chosen().game().scoreText(played.sample, best->performance.score.value_or(0));
    m_rows->addWidget(new Label(TextRole::Heading, score), row, 2, Qt::AlignRight);
    auto* when =
        new Label(TextRole::Quiet, clockText(best->playTime) + " · " +
                                       locale().toString(best->finishedAt.toLocalTime().date(), QLocale::ShortFormat));
    when->setWordWrap(false);
    m_rows->addWidget(when, row + 1, 2, Qt::AlignRight);
    auto* watch = new Button(tr("Revoir la partie (%1)").arg(entry.profile.name), Glyph::Play);
    watch->setCompact(true);
    watch->onClick([this, id = best->id] { replay(id); });
    m_rows->addWidget(watch, row, 3, 2, 1);
}

void RecordsPage::replay(ResultId result)
{
    if (const auto game = m_services.storage.replay(result))
        m_services.navigator.replay(*game);
}

void RecordsPage::exportCsv()
{
    const FileRequest request{FileRequest::Kind::Save, tr("Exporter les résultats"), tr("Tableaux CSV (*.csv)"),
                              tr("resultats.csv")};
    askForFile(request, this, [this](const QString& path) {
        try {
            Files::write(path, m_services.storage.csv());
            m_services.navigator.say(tr("Les résultats sont enregistrés dans « %1 ».").arg(QFileInfo(path).fileName()),
                                     Tone::News);
        } catch (const Refusal& refusal) {
            m_services.navigator.say(refusal.saving(path).sentence(), Tone::Failure);
        }
    });
}

QString RecordsPage::tallyText(Tally tally)
{
    return tr("%n parties", nullptr, tally.played) + ", " + tr("%n gagnées", nullptr, tally.won);
}

} // namespace recre
