#pragma once

#include "app/games/frontend/Frontend.h"

namespace recre {

class Button;
class FaceButton;
class PadlockButton;
class SpeakerButton;
class Tile;

/// The home page of a child who cannot read: her face, a picture for each game, the challenge and the chest.
class ChildHomePage : public Page {
    Q_OBJECT

public:
    ChildHomePage(Frontends frontends, Services& services);

    void enter() override;
    bool act(const Intent& intent) override;
    bool isWordless() const override { return true; }
    QString spokenSentence() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }

private:
    void showChallenge();
    /// Puts the day's work before the games, and hides them while it keeps them shut.
    void showWork();
    void arrange();
    void onFaceClicked();

    Frontends m_frontends;
    Services& m_services;
    /// In the order of the frontends.
    std::vector<Tile*> m_games;
    Tile* m_work;
    FaceButton* m_face;
    FaceButton* m_chest;
    FaceButton* m_challenge;
    SpeakerButton* m_speaker;
    PadlockButton* m_padlock;
    Button* m_fullScreen;
};

} // namespace recre
