#pragma once

#include "app/games/frontend/Page.h"
#include "app/kit/services/Services.h"

namespace recre {

class Canvas;
class SpeakerButton;

/// A small child's stickers, as pictures only.
class ChildAlbumPage : public Page {
    Q_OBJECT

public:
    explicit ChildAlbumPage(Services& services);

    void enter() override;
    bool isWordless() const override { return true; }
    QString spokenSentence() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Services& m_services;
    SpeakerButton* m_speaker;
    Canvas* m_stickers;
};

} // namespace recre
