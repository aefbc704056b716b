#pragma once

#include "app/kit/services/Profiles.h"
#include "app/kit/widgets/Dialog.h"

namespace recre {

/// The dialog that creates or edits a profile: its name, its picture and whether the player can read.
class ProfileDialog : public Dialog {
    Q_OBJECT

public:
    /// Edits `profile`, or creates a new profile if it is empty.
    ProfileDialog(Profiles& profiles, const std::optional<Profile>& profile, QWidget* parent);

signals:
    void created(recre::ProfileId id);
};

QIcon faceIcon(const Profile& profile);

} // namespace recre
