#pragma once

#include "core/family/Album.h"
#include "core/play/Game.h"
#include "core/play/PlayClock.h"
#include "core/sessions/LaunchRequest.h"
#include "core/storage/Storage.h"

namespace recre {

using Calendar = std::function<QDate()>;

/// How a finished game compares with those before it.
struct GameSummary {
    /// That of the first person.
    Performance performance;
    /// The family's record before this game.
    std::optional<Result> record;
    bool setsRecord = false;
    bool equalsRecord = false;
    /// It was undone after an earlier ending, which is the one that counts.
    bool hadEnded = false;
    /// For a person alone.
    std::optional<Step> step;
    /// Those that it has earned, by seat.
    std::map<int, std::vector<Sticker>> stickers;
};

/// One game and the people at it. It follows the model, keeps the game as it goes, counts its ending, and decides
/// whether it is assisted. SessionManager makes them.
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

    /// The plan is loaded.
    GameSession(LaunchRequest request, Storage& storage, Calendar today);

    GameModel& model() const { return *m_model; }
    const SeatAssignment& participants() const { return m_participants; }
    Seating seating() const { return {m_model->setup(), m_participants}; }
    const Variant& variant() const { return m_variant; }
    Mode mode() const { return m_mode; }
    ProfileId profile() const { return m_profile; }
    /// In a bout: as it stood before, so that its next() is this game.
    const std::optional<Tournament>& tournament() const { return m_tournament; }
    /// Whether its progress and results are kept.
    bool isStored() const
    {
        return (m_mode == Mode::Play || m_mode == Mode::TournamentGame) && m_model->setup().personCount() > 0;
    }
    /// Whether it may be helped, undone, or given up for another.
    bool isFree() const { return m_mode == Mode::Play || m_mode == Mode::Trial; }
    /// A person has played in it, so there is something to lose.
    bool hasBegun() const { return m_hasBegun; }
    bool hasSingleDeal() const { return m_hasSingleDeal; }
    /// Somebody at it had seen its cards or its solution elsewhere, so it is assisted.
    bool isDealKnown() const { return m_isDealKnown; }
    /// In a replay: watching it makes its deal known to a viewer who does not know it yet.
    bool wouldGiveDealAway() const { return m_isSecret; }
    /// Set while the game is over, except in a replay.
    const std::optional<GameSummary>& summary() const { return m_summary; }
    bool hasSeries() const { return m_mode == Mode::Play && isStored() && m_participants.size() > 1; }
    const Series& series() const { return m_series; }

    /// The game that the profile last gave up for a new one.
    const std::optional<SaveRevision>& abandoned() const { return m_abandoned; }
    /// That was done to make way for this one, and so lately that it may have been a slip.
    bool offersPreviousGame() const;

    /// With the playing time up to date.
    const Record& record();
    /// Stops the clock, and stores the game.
    void pause();

    /// Whether there are several people to choose.
    bool canReseat() const;
    /// To a profile, or to a guest. Once the game has begun, nobody loses their seat: a guest can only be named.
    void giveSeat(int seat, std::optional<ProfileId> profile);
    void resetSeries();

signals:
    /// The clock, the series or the verdict.
    void changed();
    void participantsChanged();
    /// After `changed`, each time that a move ends the game.
    void finished();

private:
    friend class SessionManager;

    /// Whether the game's own id excuses what it showed. It does not for a file, which may be an older state.
    enum class OwnGame : std::uint8_t { Ignored, Counted };

    bool canGiveInPlace(int seat, std::optional<ProfileId> profile) const;
    bool handles(const SaveRevision& version) const;
    bool hasSeenDeal(ProfileId profile, OwnGame ownGame) const;
    void checkDeal(OwnGame ownGame = OwnGame::Ignored);
    void markKnown();
    void checkFile();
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
    std::map<int, Album> albums() const;
    bool isPersonToMove() const;
    GameSummary judge() const;
    std::optional<Step> stepFor(const GameSummary& summary) const;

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
    bool m_isSecret = false;
    bool m_hasNotedSeenDeal = false;
    /// More than the playing time has changed since it was stored.
    bool m_hasChanged = false;
};

} // namespace recre
