#pragma once

#include "core/family/Treasures.h"
#include "core/play/Game.h"
#include "core/play/PlayClock.h"
#include "core/sessions/LaunchRequest.h"
#include "core/storage/Storage.h"

namespace recre {

using Calendar = std::function<QDate()>;

/// How a finished game compares with those before it.
struct GameSummary {
    /// The first person's performance.
    Performance performance;
    /// The family's record before this game.
    std::optional<Result> previousBest;
    bool setsRecord = false;
    bool equalsRecord = false;
    /// The game had already ended once and was undone; only that first ending counts.
    bool hadEnded = false;
    /// The easier or harder game to offer. Only for a single person.
    std::optional<DifficultyStep> step;
    /// What this game earned each profile, by seat.
    std::map<int, Reward> rewards;
};

/// One open game and its participants, created by SessionManager. Watches the model, saves the game as it is played,
/// stores its result, and decides whether it is assisted.
class GameSession : public QObject {
    Q_OBJECT

public:
    enum class Mode : std::uint8_t {
        Play,
        /// Played, but never stored.
        Trial,
        Replay,
        /// Played for a tournament: once, and with no help.
        TournamentGame
    };

    /// `request` must already be loaded.
    GameSession(LaunchRequest request, Storage& storage, Calendar today);

    GameModel& model() const { return *m_model; }
    const SeatAssignment& participants() const { return m_participants; }
    Seating seating() const { return {m_model->setup(), m_participants}; }
    const Variant& variant() const { return m_variant; }
    Mode mode() const { return m_mode; }
    ProfileId profile() const { return m_profile; }
    /// In a tournament game: the tournament before this game, so that its next() is this game.
    const std::optional<Tournament>& tournament() const { return m_tournament; }
    /// Whether the game's progress and result are saved.
    bool isStored() const
    {
        return (m_mode == Mode::Play || m_mode == Mode::TournamentGame) && m_model->setup().personCount() > 0;
    }
    /// Whether the game allows hints, undo, and being abandoned for another.
    bool allowsHelp() const { return m_mode == Mode::Play || m_mode == Mode::Trial; }
    /// Whether a person has made a move, so that there is something to lose.
    bool hasBegun() const { return m_hasBegun; }
    bool hasSingleDeal() const { return m_hasSingleDeal; }
    /// Whether a participant had seen this deal's cards or solution elsewhere, which makes the game assisted.
    bool isDealKnown() const { return m_isDealKnown; }
    /// In a replay: whether watching would reveal the deal to a viewer who has not seen it yet.
    bool wouldRevealDeal() const { return m_wouldGiveDealAway; }
    /// The result to show. Set while the game is over, except in a replay.
    const std::optional<GameSummary>& summary() const { return m_summary; }
    bool hasSeries() const { return m_mode == Mode::Play && isStored() && m_participants.size() > 1; }
    const Series& series() const { return m_series; }

    /// The saved game that the profile last abandoned for a new one.
    const std::optional<SaveRevision>& abandoned() const { return m_abandoned; }
    /// True just after this game replaced another, perhaps by mistake, while the page offers to bring that one back.
    bool offersPreviousGame() const;

    /// The model's record, with the playing time brought up to date.
    const Record& record();
    /// Stops the clock, and stores the game.
    void pause();

    /// Whether seats can be reassigned: only in ordinary play with several people.
    bool canReseat() const;
    /// Gives a seat to a profile or a guest. Once the game has begun, only a guest's seat can go to a profile.
    void giveSeat(int seat, std::optional<ProfileId> profile);
    void resetSeries();

signals:
    /// The clock, the series or the summary has changed.
    void changed();
    void participantsChanged();
    /// Emitted after `changed`, each time that a move ends the game.
    void finished();

private:
    friend class SessionManager;

    /// Whether cards seen in this same game count when deciding if the deal is already known. They count for a file,
    /// which may be an older state.
    enum class OwnGame : std::uint8_t { Ignored, Counted };

    bool canGiveInPlace(int seat, std::optional<ProfileId> profile) const;
    bool handles(const SaveRevision& version) const;
    bool hasSeenDeal(ProfileId profile, OwnGame ownGame) const;
    void checkDeal(OwnGame ownGame = OwnGame::Ignored);
    void markDealKnown();
    void checkDealOfFile();
    void noteSeenDeal(const QUuid& source);
    void noteWhatWasShown();
    void readSeries();
    void store();
    void storeChange();
    void abandon();

    void watchPlay();
    void watchReplay();
    void onMoved();
    void onRebuilt();
    void onHelpAsked(Help help);
    void onFinished();
    void count();
    std::map<int, Treasures> treasuresBySeat() const;
    bool isPersonToMove() const;
    GameSummary makeSummary() const;
    std::optional<DifficultyStep> stepFor(const GameSummary& summary) const;

    Storage& m_storage;
    Calendar m_today;
    Mode m_mode;
    ProfileId m_profile;
    SaveHandle m_handle;
    SeatAssignment m_participants;
    std::optional<Tournament> m_tournament;
    std::unique_ptr<GameModel> m_model;
    Variant m_variant;
    QString m_deal;
    bool m_hasSingleDeal;
    std::optional<PlayClock> m_clock;
    std::optional<GameSummary> m_summary;
    Series m_series;
    std::optional<SaveRevision> m_abandoned;
    bool m_followsAbandon = false;
    bool m_hasBegun;
    bool m_awaitsPerson;
    bool m_isDealKnown = false;
    bool m_wouldGiveDealAway = false;
    bool m_hasNotedSeenDeal = false;
    /// Whether more than the playing time has changed since the game was last stored.
    bool m_hasChanged = false;
};

} // namespace recre
