#pragma once

#include "app/games/frontend/Frontend.h"
#include "app/pages/sharing/ExchangeScheduler.h"

namespace recre {

class ScrollArea;
class Tabs;

/// « Espace adultes »: one section at a time, beside its tabs. The Router asks for the adult code before it opens, and
/// the page is deleted when it is left.
class AdultsPage : public Page {
    Q_OBJECT

public:
    AdultsPage(Frontends frontends, ExchangeScheduler& exchanges, Services& services);

    /// Selects `tab`. Its section is filled by the next enter().
    void open(AdultsTab tab);
    AdultsTab tab() const;
    void enter() override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    AdultsSection* createSection(AdultsTab tab) const;

    Frontends m_frontends;
    ExchangeScheduler& m_exchanges;
    Services& m_services;
    QBoxLayout* m_body;
    Tabs* m_tabs;
    ScrollArea* m_scroll;
    AdultsSection* m_section = nullptr;
};

} // namespace recre
