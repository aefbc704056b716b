#pragma once

#include "app/games/frontend/AdultsSection.h"
#include "app/kit/services/Services.h"
#include "app/kit/widgets/Choice.h"

namespace recre {

class ExchangeScheduler;
class WorkForm;
class WorkList;

/// The « Travail du jour » section: gives pupils a work or takes it back, and shows how far each has got.
class WorkSection : public AdultsSection {
    Q_OBJECT

public:
    WorkSection(ExchangeScheduler& exchanges, Services& services);

    void refresh() override;

private:
    QWidget* createFormSide();
    QWidget* createListSide();
    /// Calls `change` with the ticked pupils, then shows and shares the result.
    void changeTicked(const std::function<void(const std::vector<ProfileId>&)>& change);
    std::vector<Profile> listedPupils() const;

    ExchangeScheduler& m_exchanges;
    Services& m_services;
    WorkForm* m_form;
    /// An id of a class, or an empty text for every profile.
    Choice<QString>* m_class;
    WorkList* m_list;
    Label* m_summary;
};

} // namespace recre
