#include "app/pages/profiles/FacesBar.h"

#include "app/kit/theme/Unit.h"
#include "app/kit/widgets/Button.h"
#include "app/pages/profiles/ProfileDialog.h"

namespace recre {
namespace {

constexpr qreal faceSide = 2.9;
constexpr qreal faceGap = 0.3;

} // namespace

FacesBar::FacesBar(Profiles& profiles, QWidget* parent) : QWidget(parent), m_profiles(profiles)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (std::size_t i = 0; i < m_buttons.size(); ++i) {
        m_buttons[i] = (new Button({}, std::nullopt, this))->onClick([this, i] { m_profiles.switchTo(m_shown.at(i)); });
        m_buttons[i]->hide();
        setIconSide(m_buttons[i], 2.3);
    }
    connect(&profiles, &Profiles::changed, this, &FacesBar::refresh);
}

QSize FacesBar::sizeHint() const
{
    return {0, em(faceSide)};
}

void FacesBar::refresh()
{
    const int pitch = em(faceSide + faceGap);
    const int room = std::min(mostFaces, width() / pitch);
    std::vector<Profile> others;
    for (const Profile& profile : m_profiles.all()) {
        if (profile.id != m_profiles.current().id && std::ssize(others) < room)
            others.push_back(profile);
    }
    m_shown.clear();
    const auto count = static_cast<int>(others.size());
    for (int i = 0; i < mostFaces; ++i) {
        Button* button = m_buttons[i];
        button->setVisible(i < count);
        if (i >= count)
            continue;
        m_shown.push_back(others[i].id);
        button->setIcon(faceIcon(others[i]));
        button->setLabel(others[i].name);
        button->setCompact(true);
        button->setGeometry(width() - (count - i) * pitch + em(faceGap), 0, em(faceSide), em(faceSide));
    }
}

} // namespace recre
