#pragma once

#include "app/games/frontend/Frontend.h"

class QStackedLayout;

namespace recre {

class Button;
class Label;
class Tab;
class Tabs;

/// « Notre famille »: all that was won, around one person, who need not be the one at the window.
class FamilyPage : public Page {
    Q_OBJECT

public:
    FamilyPage(Frontends frontends, Services& services);

    /// For the profile that is playing. It takes effect on entering.
    void open(FamilyTab tab);
    FamilyTab tab() const;
    void enter() override;

private:
    void showError(const QString& message);
    Tab* create(FamilyTab tab);
    void exportCsv();

    Frontends m_frontends;
    Services& m_services;
    ProfileId m_person{};
    TopBar* m_bar;
    Button* m_who;
    Tabs* m_tabs;
    QStackedLayout* m_stack;
    /// In place of a tab whose data cannot be read.
    Label* m_error;
    /// Each is built when it is first shown.
    std::map<FamilyTab, Tab*> m_built;
};

} // namespace recre
