#pragma once

#include "app/kit/services/Profiles.h"

#include <QWidget>

namespace recre {

class Button;

/// The home page's row of profile portraits, as many as fit. A click on one makes it the current profile.
class FacesBar : public QWidget {
    Q_OBJECT

public:
    explicit FacesBar(Profiles& profiles, QWidget* parent = nullptr);

    QSize sizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }

private:
    static constexpr int mostFaces = 8;

    void refresh();

    Profiles& m_profiles;
    std::array<Button*, mostFaces> m_buttons{};
    std::vector<ProfileId> m_shown;
};

} // namespace recre
