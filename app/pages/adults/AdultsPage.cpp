#include "app/pages/adults/AdultsPage.h"

#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/ScrollArea.h"
#include "app/kit/widgets/Tabs.h"
#include "app/kit/widgets/TopBar.h"
#include "app/pages/adults/ComputersSection.h"
#include "app/pages/adults/FollowUpSection.h"
#include "app/pages/adults/PeopleSection.h"
#include "app/pages/adults/SettingsSection.h"
#include "app/pages/adults/TrashSection.h"
#include "app/pages/adults/WorkSection.h"

namespace recre {

AdultsPage::AdultsPage(Frontends frontends, ExchangeScheduler& exchanges, Services& services)
    : m_frontends(frontends), m_exchanges(exchanges), m_services(services),
      m_body(new QBoxLayout(QBoxLayout::LeftToRight)),
      m_tabs(new Tabs(
          {tr("Suivi"), tr("Travail du jour"), {}, tr("Paquets"), tr("Ordinateurs"), tr("Réglages"), tr("Corbeille")})),
      m_scroll(new ScrollArea(new QWidget))
{
    auto* bar = new TopBar(tr("Accueil"), tr("Espace adultes"));
    bar->backButton()->onClick([this] { goBack(); });
    m_body->addWidget(m_tabs, 0, Qt::AlignTop);
    m_body->addWidget(m_scroll, 1);
    // A bar that came and went would change where the sections' texts wrap.
    m_scroll->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    auto* column = new QVBoxLayout(this);
    setMargins(column, {1.4, 0.8, 1.4, 0.8});
    setSpacing(column, 0.6);
    column->addWidget(bar);
    column->addLayout(m_body, 1);

    connect(m_tabs, &Tabs::currentChanged, this, [this] {
        open(tab());
        enter();
    });
    const auto nameTab = [this] {
        m_tabs->setLabel(static_cast<int>(AdultsTab::People),
                         m_services.profiles.isClass() ? tr("Élèves") : tr("Famille"));
    };
    connect(&services.profiles, &Profiles::changed, this, nameTab);
    nameTab();
}

void AdultsPage::open(AdultsTab tab)
{
    const QSignalBlocker silence(m_tabs);
    m_tabs->setCurrent(static_cast<int>(tab));
    m_section = createSection(tab);
    m_scroll->setWidget(m_section);
    m_section->setAutoFillBackground(false);
    setFocusProxy(m_tabs->currentButton());
}

AdultsTab AdultsPage::tab() const
{
    return static_cast<AdultsTab>(m_tabs->current());
}

void AdultsPage::enter()
{
    try {
        m_section->refresh();
    } catch (const UserError& error) {
        m_section->showProblem(error.sentence());
    }
}

void AdultsPage::resizeEvent(QResizeEvent* /*event*/)
{
    const bool isWide = width() > height();
    m_body->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_tabs->setOrientation(isWide ? Qt::Vertical : Qt::Horizontal);
}

AdultsSection* AdultsPage::createSection(AdultsTab tab) const
{
    switch (tab) {
    case AdultsTab::Work:
        return new WorkSection(m_exchanges, m_services);
    case AdultsTab::People:
        return new PeopleSection(m_exchanges, m_services);
    case AdultsTab::Decks:
        for (const Frontend* frontend : m_frontends) {
            if (AdultsSection* section = frontend->createDecksSection(m_services))
                return section;
        }
        break;
    case AdultsTab::Computers:
        return new ComputersSection(m_exchanges, m_services);
    case AdultsTab::Settings:
        return new SettingsSection(m_frontends, m_services);
    case AdultsTab::Trash:
        return new TrashSection(m_frontends, m_services);
    case AdultsTab::FollowUp:
        break;
    }
    return new FollowUpSection(m_frontends, m_services);
}

} // namespace recre
