#pragma once

#include "app/games/frontend/AdultsSection.h"
#include "app/kit/services/Services.h"
#include "app/pages/sharing/ExchangeScheduler.h"

namespace recre {

/// The « Élèves » or « Famille » section: adds, edits and deletes profiles, one by one or as a class.
class PeopleSection : public AdultsSection {
    Q_OBJECT

public:
    PeopleSection(ExchangeScheduler& exchanges, Services& services);

    void refresh() override;

private:
    void addProfile();
    void edit(const std::optional<Profile>& profile);
    void askToRemove(const Profile& profile);

    Services& m_services;
    /// The profile of each row.
    std::vector<Profile> m_shown;
    QListWidget* m_list = nullptr;
    Button* m_endOfYear;
};

} // namespace recre
