#include "app/pages/profiles/FacesBar.h"

#include "app/kit/services/ParticipantLabel.h"
#include "app/kit/theme/EmSizes.h"
#include "app/kit/theme/Style.h"
#include "app/kit/widgets/Button.h"
#include "app/pages/profiles/ProfileDialog.h"

namespace recre {
namespace {

constexpr qreal faceSide = 3.6;
constexpr qreal faceGap = 0.3;

} // namespace

FacesBar::FacesBar(Profiles& profiles, QWidget* parent) : QWidget(parent), m_profiles(profiles)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (std::size_t i = 0; i < m_buttons.size(); ++i) {
        m_buttons[i] = (new Button({}, std::nullopt, this))->onClick([this, i] { m_profiles.switchTo(m_shown.at(i)); });
        m_buttons[i]->hide();
        setIconSide(m_buttons[i], 2.9);
    }
    connect(&profiles, &Profiles::changed, this, &FacesBar::refresh);
}

QSize FacesBar::sizeHint() const
{
    return {0, em(faceSide)};
}

void FacesBar::refresh()
{
    const int pitch = em(faceSide) + em(faceGap);
    const int room = std::min(mostFaces, width() / pitch);
    // If all the profiles fit, the current one is shown too, so that each portrait keeps its position.
    const bool showsAll = m_profiles.all().size() > 1 && std::ssize(m_profiles.all()) <= room;
    std::vector<Profile> shown;
    for (const Profile& profile : m_profiles.all()) {
        if ((showsAll || profile.id != m_profiles.current().id) && std::ssize(shown) < room)
            shown.push_back(profile);
    }
    m_shown.clear();
    const auto count = static_cast<int>(shown.size());
    for (int i = 0; i < mostFaces; ++i) {
        Button* button = m_buttons[i];
        button->setVisible(i < count);
        if (i >= count)
            continue;
        m_shown.push_back(shown[i].id);
        button->setIcon(faceIcon(shown[i]));
        button->setLabel(shown[i].name);
        button->setCompact(true);
        Style::setAccent(button, shown[i].id == m_profiles.current().id
                                     ? std::optional(ParticipantLabel::of(shown[i]).face.hue)
                                     : std::nullopt);
        button->setGeometry(width() - (count - i) * pitch + em(faceGap), 0, em(faceSide), em(faceSide));
    }
}

} // namespace recre
