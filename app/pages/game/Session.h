#pragma once

#include "app/games/frontend/Frontend.h"
#include "core/play/PlayClock.h"

namespace recre {

/// How a finished game compares with those before it.
struct Verdict {
    Performance performance;
    /// The family's record before this game.
    std::optional<Result> record;
    bool setsRecord = false;
    bool equalsRecord = false;
};

/// One game on screen: its model, scene, driver and clock, and the storing of its progress and result.
class Session : public QObject {
    Q_OBJECT

public:
    enum class Mode : std::uint8_t {
        Play,
        /// Played, but never stored.
        Trial,
        Replay
    };

    Session(const Frontend& frontend, std::unique_ptr<GameModel> model, Mode mode, Services& services, QObject* parent);

    GameModel& model() const { return *m_model; }
    GameScene& scene() const { return *m_presentation.scene; }
    Commentary& commentary() const { return *m_presentation.commentary; }
    Driver& driver() const { return *m_driver; }
    const Variant& variant() const { return m_variant; }
    Mode mode() const { return m_mode; }
    /// Whether its progress and result go to the profile.
    bool isStored() const { return m_mode == Mode::Play && m_model->setup().personCount() > 0; }
    /// A designed puzzle and the day's challenge have no other deal to go on to.
    bool hasSingleDeal() const { return m_hasSingleDeal; }
    /// Set while the game is over, except in a replay.
    const std::optional<Verdict>& verdict() const { return m_verdict; }

    /// Active while on screen. Leaving the screen stops the clock and stores the game.
    void setActive(bool active);

    /// With the playing time up to date.
    const Record& record();

    bool canHint() const;
    void hint();
    void toggleSolution();

signals:
    /// Something that the side panel or the buttons show has changed.
    void changed();
    /// The game has ended for the first time.
    void counted();

private:
    void watchPlay();
    void onDriverChanged();
    void stopClock();
    void onFinished();
    void onRebuilt();
    Verdict judge() const;
    void store();

    Services& m_services;
    ProfileId m_profile;
    Mode m_mode;
    std::unique_ptr<GameModel> m_model;
    Variant m_variant;
    bool m_hasSingleDeal;
    Presentation m_presentation;
    Driver* m_driver;
    std::unique_ptr<PlayClock> m_clock;
    std::optional<Verdict> m_verdict;
    bool m_active = false;
};

} // namespace recre
