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

    /// Shows as many of `people` as fit in `room` pixels, and the others in a menu. False if nothing changes.
    bool present(const std::vector<ProfileId>& people, int room, bool isWordless);

signals:
    void chosen(recre::ProfileId person);

private:
    Profiles& m_profiles;
    std::vector<ProfileId> m_shown;
    int m_fitting = 0;
    QWidget* m_caption;
    QHBoxLayout* m_faces;
};

} // namespace recre
