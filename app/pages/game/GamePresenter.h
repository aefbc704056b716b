#pragma once

#include "app/games/frontend/Frontend.h"

namespace recre {

class InputRouter;

/// The expression of a seat whose game has ended that way.
Expression expressionAfter(Outcome outcome);

/// Puts a GameSession on screen for GamePage: creates and connects its scene, texts, driver and controls.
class GamePresenter : public QObject {
    Q_OBJECT

public:
    GamePresenter(const Frontend& frontend, std::shared_ptr<GameSession> session, Services& services, QObject* parent);

    GameSession& session() const { return *m_session; }
    const std::shared_ptr<GameSession>& sharedSession() const { return m_session; }
    GameModel& model() const { return m_session->model(); }
    GameScene& scene() const { return *m_presentation.scene; }
    GameTexts& texts() const { return *m_presentation.texts; }
    Driver& driver() const { return *m_driver; }
    /// The input routing for this game; null in a replay.
    InputRouter* controls() const { return m_controls; }
    /// The participants' names and portraits, indexed by seat.
    const std::vector<ParticipantLabel>& labels() const { return m_labels; }

    /// Whether the game is shown without words, to small children only.
    bool isWordless() const;
    /// Those who are here and wait for a seat.
    std::vector<ProfileId> waiting() const;

    /// Sets whether the game is on screen. Deactivating it stops the clock and saves the game.
    void setActive(bool active);

    /// GameTexts::status(), plus each seat's computer level, handicap and series wins.
    Status status() const;
    /// Whether a person has beaten a record, or else has won or shares the lead. The session must have a summary().
    Celebration celebration() const;

    /// The gamepad assigned to `seat`, if any. Always empty in a replay.
    std::optional<Pad> padOf(int seat) const;
    std::vector<KeySet> keysOf(int seat) const;

    bool canHint() const;
    void hint();
    void toggleSolution();

signals:
    /// Something that the game area or the buttons show has changed.
    void changed();
    /// The participants, or their keys or gamepads, have changed.
    void participantsChanged();
    void seatChosen(int seat, std::optional<recre::ProfileId> profile);
    void boostChosen(int seat, bool isBoosted);

private:
    QString challengeText() const;
    void nameParticipants();
    void onDriverChanged();
    void onFinished();

    Services& m_services;
    Sound m_winTune;
    std::shared_ptr<GameSession> m_session;
    Presentation m_presentation;
    Driver* m_driver;
    InputRouter* m_controls = nullptr;
    std::vector<ParticipantLabel> m_labels;
    bool m_active = false;
};

} // namespace recre
