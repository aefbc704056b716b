#include "app/pages/family/TournamentsTab.h"

#include "app/kit/widgets/Panel.h"
#include "app/pages/family/Pager.h"
#include "app/pages/tournament/Diplomas.h"
#include "app/pages/tournament/TournamentPodium.h"

namespace recre {

TournamentsTab::TournamentsTab(Services& services)
    : m_services(services), m_tournaments(new Pager(tr("Tournoi précédent"), tr("Tournoi suivant"))),
      m_podium(new TournamentPodium), m_diplomas(new Button(tr("Diplômes…"), Glyph::Printer)),
      m_noTournament(new Label(TextRole::Quiet, tr("Le podium attend son premier tournoi.")))
{
    m_noTournament->setAlignment(Qt::AlignCenter);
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

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(tournaments);
}

void TournamentsTab::showTournament(int age)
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

} // namespace recre
