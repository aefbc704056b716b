#pragma once

#include "app/kit/services/Services.h"
#include "app/kit/widgets/Panel.h"

namespace recre {

class Button;
class FaceButton;
class Label;

/// The home page's « Qui est là ? ». A family sees every face, and ticks those who play. A class sees the faces of
/// those who are here, and « J’ai fini ».
class AttendanceBar : public Panel {
    Q_OBJECT

public:
    explicit AttendanceBar(Services& services);

    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

signals:
    /// The bar has other faces, and so another size hint.
    void resized();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    /// Hides the question if the faces need its room.
    void fitQuestion();
    void addSomebody();

    Services& m_services;
    Profiles& m_profiles;
    Label* m_question;
    QHBoxLayout* m_faceRow;
    std::vector<std::pair<ProfileId, FaceButton*>> m_faces;
    FaceButton* m_add;
    Button* m_name;
    Button* m_done;
};

} // namespace recre
