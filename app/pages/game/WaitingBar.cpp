#include "app/pages/game/WaitingBar.h"

#include "app/kit/services/ParticipantLabel.h"
#include "app/kit/theme/Glyph.h"
#include "app/kit/widgets/Label.h"
#include "app/kit/widgets/Panel.h"
#include "app/pages/profiles/FaceButton.h"

#include <QMenu>

namespace recre {

WaitingBar::WaitingBar(Profiles& profiles)
    : m_profiles(profiles), m_caption(new Label(TextRole::Caption, tr("Ensuite"))), m_faces(new QHBoxLayout)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_caption);
    row->addLayout(m_faces);
    m_faces->setSpacing(0);
    hide();
}

bool WaitingBar::present(const std::vector<ProfileId>& people, int room, bool isWordless)
{
    // The caption takes the room of two faces.
    const auto count = static_cast<int>(people.size());
    const int fitting = std::clamp(room / targetEm(2.8), 1, count + (isWordless ? 1 : 2));
    if (m_shown == people && m_fitting == fitting)
        return false;
    m_shown = people;
    m_fitting = fitting;
    m_caption->setVisible(fitting == count + 2);
    clearLayout(m_faces);

    const auto addButton = [this](const Portrait& face, const QString& name) {
        auto* button = new FaceButton(2.8, this);
        button->setFace(face);
        button->setAccessibleName(name);
        setPlainToolTip(button, name);
        m_faces->addWidget(button);
        button->show();
        return button;
    };
    QMenu* others = nullptr;
    for (int index = 0; const ProfileId person : people) {
        const ParticipantLabel label = ParticipantLabel::of(m_profiles.find(person).value());
        const auto choose = [this, person] { emit chosen(person); };
        if (++index == fitting && fitting < count) {
            FaceButton* button = addButton({"faces/others", Hue::Indigo}, tr("Faire jouer quelqu’un d’autre"));
            others = new QMenu(button);
            connect(button, &Tile::clicked, others,
                    [=] { others->popup(button->mapToGlobal(button->rect().bottomLeft())); });
        }
        if (others != nullptr)
            others->addAction(drawnIcon(label.face), withoutMnemonic(label.name), this, choose);
        else
            connect(addButton(label.face, tr("Faire jouer %1").arg(label.name)), &Tile::clicked, this, choose);
    }
    setHidden(people.empty());
    // The bar measures this widget at once.
    layout()->activate();
    updateGeometry();
    return true;
}

} // namespace recre
