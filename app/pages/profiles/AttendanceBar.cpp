#include "app/pages/profiles/AttendanceBar.h"

#include "app/kit/services/ParticipantLabel.h"
#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Button.h"
#include "app/kit/widgets/Label.h"
#include "app/pages/profiles/FaceButton.h"
#include "app/pages/profiles/ProfileDialog.h"
#include "app/pages/profiles/ProfilePicker.h"

namespace recre {
namespace {

/// In ems.
constexpr qreal attendeeSide = 3.6;

} // namespace

AttendanceBar::AttendanceBar(Services& services)
    : m_services(services), m_profiles(services.profiles), m_question(new Label(TextRole::Heading, tr("Qui est là ?"))),
      m_faceRow(new QHBoxLayout), m_add(new FaceButton(attendeeSide)),
      m_name(new Button(tr("Écrire nos prénoms"), Glyph::Pencil)), m_done(new Button(tr("J’ai fini"), Glyph::Check))
{
    column()->setDirection(QBoxLayout::LeftToRight);
    setMargins(column(), {0.9, 0.3, 0.9, 0.5});
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_faceRow->setSpacing(0);
    column()->addWidget(m_question);
    column()->addLayout(m_faceRow);
    column()->addWidget(m_add);
    column()->addWidget(m_name);
    column()->addStretch();
    column()->addWidget(m_done);

    m_add->setContent({.picture = paintNewFace});
    m_add->setAccessibleName(tr("Ajouter quelqu’un"));
    connect(m_add, &Tile::clicked, this, &AttendanceBar::addSomebody);
    m_name->onClick([&services] { services.navigator.showWelcome(); });
    m_done->onClick([&services] { services.navigator.askWhoPlays(); });
    connect(&m_profiles, &Profiles::changed, this, &AttendanceBar::refresh);
    refresh();
}

void AttendanceBar::resizeEvent(QResizeEvent* /*event*/)
{
    fitQuestion();
}

void AttendanceBar::refresh()
{
    const Attendance& attendance = m_profiles.attendance();
    std::vector<Profile> shown = m_profiles.all();
    if (m_profiles.isClass())
        std::erase_if(shown, [&attendance](const Profile& profile) { return !attendance.has(profile.id); });

    // The buttons stay if they can, and with them the keyboard focus.
    if (!std::ranges::equal(shown, m_faces, {}, &Profile::id, [](const auto& face) { return face.first; })) {
        clearLayout(m_faceRow);
        m_faces.clear();
        QWidget* previous = m_question;
        for (const Profile& profile : shown) {
            auto* button = m_faces.emplace_back(profile.id, new FaceButton(attendeeSide, this)).second;
            button->setCheckable(true);
            connect(button, &Tile::clicked, this,
                    [this, id = profile.id] { m_profiles.setAttendance(m_profiles.attendance().toggled(id)); });
            m_faceRow->addWidget(button);
            button->show();
            setTabOrder(std::exchange(previous, button), button);
        }
        setTabOrder(previous, m_add);
        setTabOrder(m_add, m_name);
        setTabOrder(m_name, m_done);
    }
    for (auto face = m_faces.begin(); const Profile& profile : shown) {
        FaceButton* button = (face++)->second;
        button->setFace(ParticipantLabel::of(profile).face, profile.name);
        button->setAccessibleDescription(m_question->text());
        button->setChecked(attendance.has(profile.id));
    }
    m_name->setVisible(m_profiles.isUnnamed());
    m_add->setVisible(!m_profiles.isUnnamed() && shown.size() < Profiles::largestFamily);
    m_done->setVisible(m_profiles.isClass());
    if (parentWidget() != nullptr)
        fitQuestion();
    emit resized();
}

void AttendanceBar::fitQuestion()
{
    // A class has few faces, but a button more.
    const auto places = std::ssize(m_faces) + (m_profiles.isClass() ? 3 : 1);
    m_question->setHidden(places * targetEm(attendeeSide) + m_question->sizeHint().width() + em(2) >
                          parentWidget()->width() * 14 / 15);
}

void AttendanceBar::addSomebody()
{
    const auto welcome = [this](ProfileId person) {
        if (!m_profiles.attendance().has(person))
            m_profiles.setAttendance(m_profiles.attendance().toggled(person));
    };
    if (m_profiles.isClass()) {
        ProfilePicker::ask(m_profiles, this, welcome);
        return;
    }
    auto* dialog = new ProfileDialog(m_profiles, std::nullopt, window());
    connect(dialog, &ProfileDialog::created, this, welcome);
    dialog->open();
}

} // namespace recre
