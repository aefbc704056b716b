#pragma once

#include "app/kit/services/Profiles.h"
#include "app/kit/widgets/Panel.h"

class QLineEdit;

namespace recre {

class TileGrid;

/// A face for each profile, and one to make a new profile. A class also gets a search field.
class ProfilePicker : public Panel {
    Q_OBJECT

public:
    /// More profiles than this are too many for a menu, or to look through at a glance.
    static constexpr std::size_t mostListed = 10;

    explicit ProfilePicker(Profiles& profiles);

    /// Lists the profiles as they are now.
    void reset();
    /// Shows one in a dialog.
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
