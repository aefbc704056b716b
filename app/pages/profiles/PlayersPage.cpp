#include "app/pages/profiles/PlayersPage.h"

#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Choice.h"
#include "app/kit/widgets/FullScreenButton.h"
#include "app/kit/widgets/Label.h"
#include "app/pages/profiles/ChildButtons.h"
#include "app/pages/profiles/ProfilePicker.h"

namespace recre {

PlayersPage::PlayersPage(Services& services)
    : m_services(services), m_back(new Button(tr("Accueil"), Glyph::Home)),
      m_title(new Label(TextRole::Figure, tr("Qui est là ?"))), m_class(new ComboBox),
      m_adults(new Button(tr("Adultes"), Glyph::Lock)), m_speaker(new SpeakerButton(*this, services.voice)),
      m_padlock(new PadlockButton(services, this)), m_picker(new ProfilePicker(services.profiles))
{
    m_class->setAccessibleName(tr("Classe"));
    m_class->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_class->setMinimumContentsLength(7);
    auto* header = new QHBoxLayout;
    header->addWidget(m_back);
    header->addWidget(m_title);
    header->addStretch();
    for (QWidget* control :
         std::initializer_list<QWidget*>{m_class, m_speaker, m_adults, m_padlock, new FullScreenButton})
        header->addWidget(control);
    auto* column = new QVBoxLayout(this);
    setMargins(column, {1.4, 0.6, 1.4, 0.8});
    setSpacing(column, 0.5);
    column->addLayout(header);
    column->addWidget(m_picker, 1);
    setFocusProxy(m_picker);

    m_back->setCompact(true);
    setIconSide(m_back, 2.8);
    m_back->onClick([this] { goBack(); });
    m_adults->onClick([&services] { services.navigator.showAdults(AdultsTab::FollowUp); });
    connect(m_class, &QComboBox::activated, this, &PlayersPage::showFaces);
    connect(m_picker, &ProfilePicker::chosen, this, [this](ProfileId profile) {
        m_services.profiles.switchTo(profile);
        goBack();
    });
}

void PlayersPage::enter()
{
    // The page opens on the class of the last pupil, as the next one is usually a classmate.
    m_classes = readOrEmpty([this] { return SchoolClass::all(m_services.dataFolder, m_services.storage.reader()); });
    m_class->clear();
    m_class->addItem(tr("Tous"));
    for (const SchoolClass& schoolClass : m_classes) {
        m_class->addItem(schoolClass.name);
        if (m_classes.size() > 1 && std::ranges::count(schoolClass.pupils, m_services.profiles.current().id) > 0)
            m_class->setCurrentIndex(m_class->count() - 1);
    }
    m_class->setVisible(m_classes.size() > 1 && !isWordless());
    m_back->setHidden(m_services.profiles.isClass());
    m_title->setHidden(isWordless());
    m_adults->setHidden(isWordless());
    m_padlock->setVisible(isWordless());
    m_speaker->setWanted(isWordless());
    showFaces();
}

bool PlayersPage::act(const Intent& intent)
{
    return m_padlock->act(intent);
}

void PlayersPage::showFaces()
{
    const int chosen = m_class->currentIndex() - 1;
    m_picker->reset(
        [this, chosen](const Profile& profile) {
            return (m_services.profiles.isClass() || profile.audience == Audience::SmallChild) &&
                   (chosen < 0 || std::ranges::count(m_classes[chosen].pupils, profile.id) > 0);
        },
        !isWordless());
}

} // namespace recre
