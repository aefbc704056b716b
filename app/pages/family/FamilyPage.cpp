#include "app/pages/family/FamilyPage.h"

#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Announcer.h"
#include "app/kit/widgets/Label.h"
#include "app/kit/widgets/Tabs.h"
#include "app/kit/widgets/TopBar.h"
#include "app/pages/family/ChallengeTab.h"
#include "app/pages/family/MedalsTab.h"
#include "app/pages/family/OverviewTab.h"
#include "app/pages/family/ProgressTab.h"
#include "app/pages/family/TournamentsTab.h"
#include "app/pages/profiles/ProfileDialog.h"
#include "app/pages/profiles/ProfilePicker.h"
#include "core/play/UserError.h"

#include <QStackedLayout>

namespace recre {

FamilyPage::FamilyPage(Frontends frontends, Services& services)
    : m_frontends(frontends), m_services(services),
      m_bar(new TopBar(tr("Accueil"), services.profiles.isClass() ? tr("Notre classe") : tr("Notre famille"))),
      m_who(m_bar->addLeft(new Button({}), 3)),
      m_details(m_bar->addRight(new Button(tr("Tous les résultats"), Glyph::Trophy), 2)),
      m_tabs(new Tabs({QString(), tr("Tournois"), tr("Médailles"), tr("Progrès"), tr("Défi du jour")})),
      m_stack(new QStackedLayout), m_error(new Label(TextRole::Heading))
{
    m_error->setWordWrap(true);
    m_error->setAlignment(Qt::AlignCenter);
    m_bar->backButton()->onClick([this] { goBack(); });

    m_who->setObjectName("person");
    m_who->setAccessibleDescription(tr("Voir les résultats de quelqu’un d’autre"));
    setIconSide(m_who, 1.7);
    m_who->onClick([this] {
        ProfilePicker::ask(m_services.profiles, this, [this](ProfileId person) {
            m_person = person;
            enter();
        });
    });
    m_details->onClick([this] {
        const bool showsOthers = m_services.preferences.settings().showsRankings;
        m_tabs->setCurrent(static_cast<int>(showsOthers ? FamilyTab::Medals : FamilyTab::Progress));
        setFocus();
    });
    m_tabs->setShown(static_cast<int>(FamilyTab::Overview), false);
    connect(m_tabs, &Tabs::currentChanged, this, &FamilyPage::enter);

    auto* column = new QVBoxLayout(this);
    setMargins(column, {1.4, 0.8, 1.4, 0.8});
    setSpacing(column, 0.6);
    column->addWidget(m_bar);
    column->addWidget(m_tabs);
    column->addLayout(m_stack, 1);
    m_stack->addWidget(m_error);
}

void FamilyPage::open(FamilyTab tab)
{
    m_person = m_services.profiles.current().id;
    // Without rankings by name, a player sees only what is their own.
    const bool showsOthers = m_services.preferences.settings().showsRankings;
    const std::array aboutOthers{FamilyTab::Tournaments, FamilyTab::Medals};
    for (const FamilyTab other : aboutOthers)
        m_tabs->setShown(static_cast<int>(other), showsOthers);
    m_who->setEnabled(showsOthers);
    const QSignalBlocker silence(m_tabs);
    m_tabs->setCurrent(
        static_cast<int>(showsOthers || std::ranges::count(aboutOthers, tab) == 0 ? tab : FamilyTab::Overview));
}

FamilyTab FamilyPage::tab() const
{
    return static_cast<FamilyTab>(m_tabs->current());
}

void FamilyPage::enter()
{
    const Profile person = m_services.profiles.find(m_person).value_or(m_services.profiles.current());
    m_who->setIcon(faceIcon(person));
    m_who->setLabel(person.name);
    const bool isOverview = tab() == FamilyTab::Overview;
    m_tabs->setHidden(isOverview);
    m_who->setVisible(tab() == FamilyTab::Progress || tab() == FamilyTab::Challenge);
    m_details->setVisible(isOverview);
    m_bar->backButton()->setLabel(isOverview ? tr("Accueil") : tr("Retour"));
    m_bar->fit();

    Tab*& shown = m_built[tab()];
    if (shown == nullptr) {
        shown = create(tab());
        shown->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        m_stack->addWidget(shown);
        connect(shown, &Tab::readFailed, this, &FamilyPage::showError);
    }
    if (shown->tryRead([&] { shown->present(person); }))
        m_stack->setCurrentWidget(shown);
    setFocusProxy(isOverview ? m_details : m_tabs->currentButton());
}

void FamilyPage::goBack()
{
    if (tab() == FamilyTab::Overview) {
        Page::goBack();
        return;
    }
    open(FamilyTab::Overview);
    enter();
    setFocus();
}

void FamilyPage::showError(const QString& message)
{
    m_error->setText(message);
    m_stack->setCurrentWidget(m_error);
    announce(message);
}

Tab* FamilyPage::create(FamilyTab tab)
{
    switch (tab) {
    case FamilyTab::Tournaments:
        return new TournamentsTab(m_services);
    case FamilyTab::Medals:
        return new MedalsTab(m_frontends, m_services);
    case FamilyTab::Progress:
        return new ProgressTab(m_frontends, m_services);
    case FamilyTab::Challenge:
        return new ChallengeTab(m_services);
    case FamilyTab::Overview:
        break;
    }
    return new OverviewTab(m_frontends, m_services);
}

} // namespace recre
