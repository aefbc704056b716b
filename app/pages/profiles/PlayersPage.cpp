#include "app/pages/profiles/PlayersPage.h"

#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Label.h"

namespace recre {

PlayersPage::PlayersPage(Profiles& profiles) : m_picker(new ProfilePicker(profiles))
{
    auto* column = new QVBoxLayout(this);
    setMargins(column, {2, 1.2, 2, 1.4});
    setSpacing(column, 0.8);
    column->addWidget(new Label(TextRole::Display, tr("Qui joue ?")));
    column->addWidget(m_picker, 1);
    setFocusProxy(m_picker);
    connect(m_picker, &ProfilePicker::chosen, this, [this, &profiles](ProfileId profile) {
        profiles.switchTo(profile);
        goBack();
    });
}

} // namespace recre
