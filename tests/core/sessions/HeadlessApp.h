#pragma once

#include "core/play/TurnModel.h"
#include "core/sessions/SessionManager.h"
#include "core/sessions/WorkDeal.h"
#include "tests/core/games/Variants.h"
#include "tests/core/storage/Samples.h"

#include <QTemporaryDir>

namespace recre::samples {

using SessionPointer = std::shared_ptr<GameSession>;

/// What a window has, without the window.
struct HeadlessApp {
    explicit HeadlessApp(const QString& folder, quint32 seed = 1) : storage(folder)
    {
        sessions.seedGenerator(seed);
        sessions.setAttendance([this] { return Attendance(here); });
    }

    SessionPointer choose(ProfileId profile, const Setup& setup)
    {
        return sessions.begin(sessions.choose(profile, setup));
    }
    SessionPointer deal(ProfileId profile, const Setup& setup) { return sessions.begin(sessions.deal(profile, setup)); }
    SessionPointer challenge(ProfileId profile) { return sessions.begin(sessions.challenge(profile)); }
    WorkProgress workOf(ProfileId pupil) { return WorkProgress::of(storage, {pupil}).at(pupil); }
    SessionPointer newRoundOfWork(ProfileId pupil)
    {
        return deal(pupil, newRoundOf(workOf(pupil), pupil, sessions.newSeed(), storage, today));
    }
    void waitForChallengeOf(const QString& game) { today = challengeDayOf(game, today); }
    SessionPointer resume(ProfileId profile, const SaveRevision& version)
    {
        return sessions.begin(sessions.resume(profile, version).value());
    }
    /// What the game's home card opens, unless that is a new choice.
    std::optional<LaunchRequest> homeCard(ProfileId profile, const QString& game)
    {
        bool isNewChoice = false;
        auto request = sessions.homeCard(profile, *findGame(game), [&] {
            isNewChoice = true;
            return findGame(game)->classic();
        });
        return isNewChoice ? std::nullopt : std::optional(std::move(request));
    }
    /// As the home card does. Null if it has nothing to resume.
    SessionPointer resume(ProfileId profile, const QString& game)
    {
        auto request = homeCard(profile, game);
        return request && request->source == LaunchRequest::Source::Waiting ? sessions.begin(std::move(*request))
                                                                            : nullptr;
    }
    /// The latest other game that waits for that session's profile.
    UnfinishedGame besides(GameSession& session)
    {
        auto games = sessions.latest(session.profile(), session.model().game(), 2);
        std::erase_if(games, [&session](const auto& game) {
            return game.first.id == session.record().id && game.first.moves == session.model().cursor();
        });
        return games.at(0).first;
    }

    QDate today{2026, 3, 14};
    std::vector<ProfileId> here;
    WatchedStorage storage;
    SessionManager sessions{storage, [this] { return today; }};
};

/// For tests that each start from an empty folder, with two profiles.
class HeadlessFixture {
protected:
    void startAfresh()
    {
        m_headless.reset();
        m_folder.emplace();
        relaunch();
        m_owl = m_headless->storage.profiles().add("Hibou", "owl");
    }
    QString folder() const { return m_folder->path(); }
    void relaunch() { m_headless.emplace(folder()); }

    std::optional<QTemporaryDir> m_folder;
    std::optional<HeadlessApp> m_headless;
    ProfileId m_owl{};
};

/// The computer plays for whoever is to move, that many times or to the end.
inline void playOn(GameSession& session, int moves = Record::maxMoves, BotLevel level = BotLevel::Normal)
{
    GameModel& model = session.model();
    for (int played = 0; played < moves && !model.isOver(); ++played)
        model.play(nextMove(model, level));
}

} // namespace recre::samples
