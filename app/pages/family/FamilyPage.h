#pragma once

#include "app/games/frontend/Frontend.h"

class QStackedLayout;

namespace recre {

class Button;
class Label;
class Tab;
class Tabs;

/// The « Notre famille » page: an overview, and behind one button the tabs of results of any profile.
class FamilyPage : public Page {
    Q_OBJECT

public:
    FamilyPage(Frontends frontends, Services& services);

    /// Selects `tab` and the current profile. The page is refreshed by the next enter().
    void open(FamilyTab tab);
    FamilyTab tab() const;
    void enter() override;
    /// Leads from the tabs back to the overview.
    void goBack() override;

private:
    void showError(const QString& message);
    Tab* create(FamilyTab tab);

    Frontends m_frontends;
    Services& m_services;
    ProfileId m_person{};
    TopBar* m_bar;
    Button* m_who;
    Button* m_details;
    /// Indexed by FamilyTab. The overview's tab is never shown.
    Tabs* m_tabs;
    QStackedLayout* m_stack;
    /// Shown in place of a tab whose data cannot be read.
    Label* m_error;
    /// The tabs created so far. Each tab is created when first shown.
    std::map<FamilyTab, Tab*> m_built;
};

} // namespace recre
