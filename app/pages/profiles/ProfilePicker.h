#pragma once

#include "app/kit/services/Profiles.h"
#include "app/kit/widgets/Panel.h"

class QLineEdit;

namespace recre {

class TileGrid;

/// A grid with a tile for each profile. A class has a search field, and a family a tile to create a profile.
class ProfilePicker : public Panel {
    Q_OBJECT

public:
    explicit ProfilePicker(Profiles& profiles);

    /// Lists the profiles as they are now, or only those that `isShown` accepts. Without `isSearchable`, there is
    /// nothing but faces.
    void reset(std::function<bool(const Profile&)> isShown = {}, bool isSearchable = true);
    /// Shows a picker in a dialog, and calls `then` with the chosen profile.
    static void ask(Profiles& profiles, QWidget* context, std::function<void(ProfileId)> then);

signals:
    void chosen(recre::ProfileId profile);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fill();

    Profiles& m_profiles;
    std::function<bool(const Profile&)> m_isShown;
    QLineEdit* m_search;
    TileGrid* m_grid;
};

} // namespace recre
