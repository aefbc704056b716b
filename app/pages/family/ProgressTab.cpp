#include "app/pages/family/ProgressTab.h"

#include "app/kit/services/ParticipantLabel.h"
#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Canvas.h"
#include "app/kit/widgets/Label.h"
#include "app/kit/widgets/Panel.h"
#include "app/kit/widgets/ScrollArea.h"
#include "app/pages/family/ProgressChart.h"
#include "app/pages/family/RankingTable.h"
#include "core/play/Capital.h"

#include <QGridLayout>

namespace recre {

ProgressTab::ProgressTab(Frontends frontends, Services& services)
    : m_frontends(frontends), m_services(services), m_grid(new QGridLayout)
{
    auto* scroll = new ScrollArea(new QWidget);
    scroll->setFocusPolicy(Qt::TabFocus);
    scroll->setAccessibleName(tr("Progrès"));
    scroll->widget()->setLayout(m_grid);
    auto* column = new QVBoxLayout(this);
    column->addWidget(scroll);
    column->setContentsMargins({});
    m_grid->setContentsMargins({});
    setSpacing(m_grid, 0.6);
}

void ProgressTab::present(const Profile& profile)
{
    clearLayout(m_grid);
    m_cards.resize(m_frontends.size());
    std::ranges::transform(m_frontends, m_cards.begin(),
                           [&](const Frontend* frontend) { return createCard(*frontend, profile); });
    arrange();
}

QWidget* ProgressTab::createCard(const Frontend& frontend, const Profile& profile) const
{
    const Game& game = frontend.game();
    const Standings standings = m_services.storage.standings().byVariant(profile.id, game.id());
    const Tally total = totalOf(standings);

    auto* card = new Panel;
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* head = new QGridLayout;
    head->addWidget(new Canvas({5.2, 3.4}, frontend.cover()), 0, 0, 2, 1);
    head->addWidget(new Label(TextRole::Title, game.title()), 0, 1);
    head->addWidget(new Label(TextRole::Quiet, total.played > 0 ? RankingTable::tallyText(total) : tr("Jamais joué")),
                    1, 1);
    head->setColumnStretch(1, 1);
    setEms(head, &QGridLayout::setHorizontalSpacing, 0.7);
    head->setVerticalSpacing(0);
    card->column()->addLayout(head);

    const auto favourite = std::ranges::max_element(standings, {}, [](const auto& entry) {
        return std::pair(entry.second.best.has_value(), entry.second.tally.played);
    });
    const auto setup = favourite != standings.end()
                           ? m_services.storage.standings().sampleOf(game.id(), favourite->first)
                           : std::nullopt;
    if (!setup) {
        card->column()->addStretch();
        return card;
    }
    QString caption = game.variant(*setup).name;
    if (const auto& best = favourite->second.best)
        caption = tr("%1. Record : %2").arg(caption, game.scoreText(*setup, best->performance.score.value_or(0)));
    card->add<Label>(TextRole::Body, caption);
    auto* chart = new ProgressChart;
    const std::vector<Result> results =
        m_services.storage.results().history(profile.id, game.id(), favourite->first, ProgressChart::capacity / 2);
    chart->setResults(results, ParticipantLabel::of(profile).face.hue);
    card->column()->addWidget(chart, 1);
    if (const QString legend = chart->legend(game.variant(*setup).ranking); !legend.isEmpty())
        card->add<Label>(TextRole::Quiet, withCapital(legend) + '.');
    return card;
}

void ProgressTab::arrange()
{
    const int columns = std::clamp(width() / em(21), 1, 3);
    for (int index = 0; QWidget * card : m_cards) {
        m_grid->removeWidget(card);
        m_grid->addWidget(card, index / columns, index % columns);
        ++index;
    }
}

} // namespace recre
