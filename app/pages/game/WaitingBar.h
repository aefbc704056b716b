#pragma once

#include "app/kit/services/Profiles.h"

#include <QWidget>

class QHBoxLayout;

namespace recre {

/// The faces, in the GameBar, of those who are here and have no seat. A click on one gives that person the next game.
class WaitingBar : public QWidget {
    Q_OBJECT

public:
    explicit WaitingBar(Profiles& profiles);

    /// Shows as many of `people` as fit in `room` pixels, and at least one. False if nothing changes.
    bool present(std::vector<ProfileId> people, int room, bool isWordless);

signals:
    void chosen(recre::ProfileId person);

private:
    Profiles& m_profiles;
    std::vector<ProfileId> m_shown;
    QWidget* m_caption;
    QHBoxLayout* m_faces;
};

} // namespace recre
