#pragma once

#include "app/games/frontend/Page.h"
#include "app/kit/services/Services.h"
#include "core/classroom/SchoolClass.h"

namespace recre {

class Button;
class ComboBox;
class Label;
class PadlockButton;
class ProfilePicker;
class SpeakerButton;

/// The page of faces, on which a pupil takes the computer. In a family it is a small child's, and has only the small
/// children.
class PlayersPage : public Page {
    Q_OBJECT

public:
    explicit PlayersPage(Services& services);

    void enter() override;
    bool act(const Intent& intent) override;
    bool isWordless() const override { return m_services.profiles.isChildScreen(); }
    QString spokenSentence() const override { return tr("Qui est là ? Touchez votre animal."); }

private:
    void showFaces();

    Services& m_services;
    std::vector<SchoolClass> m_classes;
    Button* m_back;
    Label* m_title;
    ComboBox* m_class;
    Button* m_adults;
    SpeakerButton* m_speaker;
    PadlockButton* m_padlock;
    ProfilePicker* m_picker;
};

} // namespace recre
