#pragma once

#include "app/kit/services/Profiles.h"
#include "app/kit/widgets/Dialog.h"

namespace recre {

/// Asks for a profile's name and picture.
class ProfileDialog : public Dialog {
    Q_OBJECT

public:
    /// Without a profile, it makes a new one.
    ProfileDialog(Profiles& profiles, const std::optional<Profile>& profile, QWidget* parent);

signals:
    void created(recre::ProfileId id);
};

QIcon faceIcon(const Profile& profile);

} // namespace recre
