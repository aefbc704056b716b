#pragma once

#include "app/pages/family/Tab.h"

class QGridLayout;

namespace recre {

/// The FamilyPage tab with a card for each game: the profile's totals, and a chart of its most played variant.
class ProgressTab : public Tab {
    Q_OBJECT

public:
    ProgressTab(Frontends frontends, Services& services);

    void present(const Profile& profile) override;

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }

private:
    QWidget* createCard(const Frontend& frontend, const Profile& profile) const;
    void arrange();

    Frontends m_frontends;
    Services& m_services;
    QGridLayout* m_grid;
    std::vector<QWidget*> m_cards;
};

} // namespace recre
