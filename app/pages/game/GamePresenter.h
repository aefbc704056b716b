#pragma once

#include "app/games/frontend/Frontend.h"

namespace recre {

class Controls;

/// A sitting on screen: its scene, its commentary and its driver.
class GamePresenter : public QObject {
    Q_OBJECT

public:
    GamePresenter(const Frontend& frontend, std::shared_ptr<GameSession> session, Services& services, QObject* parent);

    GameSession& session() const { return *m_session; }
    const std::shared_ptr<GameSession>& sharedSession() const { return m_session; }
    GameModel& model() const { return m_session->model(); }
    GameScene& scene() const { return *m_presentation.scene; }
    Commentary& commentary() const { return *m_presentation.commentary; }
    Driver& driver() const { return *m_driver; }
    /// Null in a replay.
    Controls* controls() const { return m_controls; }
    /// By seat.
    const std::vector<ParticipantLabel>& labels() const { return m_labels; }

    /// Active while on screen. Leaving the screen stops the clock and stores the game.
    void setActive(bool active);

    /// The commentary's, with the computer's level, the handicap and the wins of the series on the cards.
    Status status() const;
    /// Once there is a verdict: whether a person has won, shares the lead over others, or has beaten a record.
    bool isTriumph() const;

    /// Empty in a replay.
    std::optional<Pad> padOf(int seat) const;
    std::vector<KeySet> keysOf(int seat) const;

    bool canHint() const;
    void hint();
    void toggleSolution();

signals:
    /// Something that the stage or the buttons show has changed.
    void changed();
    /// Who they are, or what they play with.
    void participantsChanged();
    void seatChosen(int seat, std::optional<recre::ProfileId> profile);
    void boostChosen(int seat, bool isBoosted);

private:
    void nameParticipants();
    void onDriverChanged();
    void onFinished();

    Services& m_services;
    std::shared_ptr<GameSession> m_session;
    Presentation m_presentation;
    Driver* m_driver;
    Controls* m_controls = nullptr;
    std::vector<ParticipantLabel> m_labels;
    bool m_active = false;
};

} // namespace recre
