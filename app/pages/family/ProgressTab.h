#pragma once

#include "app/pages/family/Tab.h"

class QGridLayout;

namespace recre {

/// One person's games on one page: for each, what they have won, and how they are getting on at what they play most.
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
