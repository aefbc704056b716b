#pragma once

#include "app/kit/services/Profiles.h"
#include "app/kit/widgets/Panel.h"

class QLineEdit;

namespace recre {

class TileGrid;

/// A grid with a tile for each profile and one to create a profile. Beyond mostListed profiles, it has a search field.
class ProfilePicker : public Panel {
    Q_OBJECT

public:
    /// More profiles than this are too many for a menu, or to look through at a glance.
    static constexpr std::size_t mostListed = 10;

    explicit ProfilePicker(Profiles& profiles);

    /// Lists the profiles as they are now.
    void reset();
    /// Shows a picker in a dialog, and calls `then` with the chosen profile.
    static void ask(Profiles& profiles, QWidget* context, std::function<void(ProfileId)> then);

signals:
    void chosen(recre::ProfileId profile);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fill();

    Profiles& m_profiles;
    QLineEdit* m_search;
    TileGrid* m_grid;
};

} // namespace recre
