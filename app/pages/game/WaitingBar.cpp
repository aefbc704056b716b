#include "app/pages/game/WaitingBar.h"

#include "app/kit/services/ParticipantLabel.h"
#include "app/kit/widgets/Label.h"
#include "app/kit/widgets/Panel.h"
#include "app/pages/profiles/FaceButton.h"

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

bool WaitingBar::present(std::vector<ProfileId> people, int room, bool isWordless)
{
    const int fitting = room / targetEm(2.8);
    const bool hidesCaption = isWordless || fitting < std::ssize(people) + 2;
    people.resize(std::min<std::size_t>(people.size(), std::max(1, fitting)));
    if (std::exchange(m_shown, people) == people && m_caption->isHidden() == hidesCaption)
        return false;
    m_caption->setHidden(hidesCaption);
    clearLayout(m_faces);
    for (const ProfileId person : people) {
        const ParticipantLabel label = ParticipantLabel::of(m_profiles.find(person).value());
        auto* button = new FaceButton(2.8, this);
        button->setFace(label.face);
        button->setAccessibleName(tr("Faire jouer %1").arg(label.name));
        setPlainToolTip(button, button->accessibleName());
        connect(button, &Tile::clicked, this, [this, person] { emit chosen(person); });
        m_faces->addWidget(button);
        button->show();
    }
    setHidden(people.empty());
    // The bar measures this widget at once.
    layout()->activate();
    updateGeometry();
    return true;
}

} // namespace recre
