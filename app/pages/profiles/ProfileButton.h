#pragma once

#include "app/kit/services/Services.h"
#include "app/kit/widgets/Button.h"

namespace recre {

/// The home page's button that shows the current profile is playing. Its menu switches, creates, edits and deletes
/// profiles.
class ProfileButton : public Button {
    Q_OBJECT

public:
    explicit ProfileButton(Services& services, QWidget* parent = nullptr);

signals:
    void allRequested();

private:
    void refresh();
    void fillMenu();
    /// Opens a ProfileDialog on `profile`, or on a new profile if it is empty.
    void edit(const std::optional<Profile>& profile);
    void confirmRemoval(const Profile& profile);

    Services& m_services;
    Profiles& m_profiles;
};

} // namespace recre
