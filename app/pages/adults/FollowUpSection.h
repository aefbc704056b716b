#pragma once

#include "app/games/frontend/AdultsSection.h"
#include "app/kit/services/Services.h"
#include "app/kit/widgets/Choice.h"
#include "app/pages/classroom/ClassReport.h"
#include "core/classroom/SchoolClass.h"

class QLineEdit;
class QTableWidget;

namespace recre {

/// The « Suivi » section: each player's progress on a game code or a deck, and the pairs to revise.
class FollowUpSection : public AdultsSection {
    Q_OBJECT

public:
    explicit FollowUpSection(Services& services);

    void refresh() override;

private:
    QLayout* createQuestion();
    void lookUpCode();
    void present();
    void exportResults();

    Services& m_services;
    /// The pupils of a class, or no value for every profile.
    Choice<std::optional<std::vector<ProfileId>>>* m_class;
    Choice<Assignment>* m_assignments;
    QLineEdit* m_code;
    Label* m_summary;
    QTableWidget* m_pupils;
    QWidget* m_pairs;
    Label* m_pairsTitle;
    QTableWidget* m_missed;
    ClassReport m_report;
};

} // namespace recre
