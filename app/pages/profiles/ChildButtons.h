#pragma once

#include "app/games/frontend/Page.h"
#include "app/kit/services/Services.h"
#include "app/kit/widgets/Button.h"

#include <QVariantAnimation>

namespace recre {

/// Has the voice say a page's Page::spokenSentence(). Hidden if there is no voice.
class SpeakerButton : public Button {
    Q_OBJECT

public:
    SpeakerButton(Page& page, Voice& voice);

    /// Sets whether the page is wordless. The first time that it is, the voice is looked for.
    void setWanted(bool isWanted);

private:
    Voice& m_voice;
    bool m_isWanted = false;
};

/// The padlock by which an adult leaves a small child's screen. It must be held down, which a stray tap does not do.
class PadlockButton : public Button {
    Q_OBJECT

public:
    static constexpr std::chrono::milliseconds holdTime{2000};

    PadlockButton(Services& services, QWidget* parent);

    /// A gamepad cannot hold a button of the window: it presses Select while the padlock has the focus.
    bool act(const Intent& intent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void unlock();

    Services& m_services;
    QVariantAnimation m_hold;
};

} // namespace recre
