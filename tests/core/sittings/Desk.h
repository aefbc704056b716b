#pragma once

#include "core/play/TurnModel.h"
#include "core/sittings/Sittings.h"
#include "tests/core/games/Variants.h"
#include "tests/core/storage/Samples.h"

#include <QTemporaryDir>

namespace recre::samples {

using SittingPointer = std::shared_ptr<Sitting>;

/// What a window has, without the window.
struct Desk {
    explicit Desk(const QString& folder, quint32 seed = 1) : storage(folder) { sittings.seedDealer(seed); }

    SittingPointer choose(ProfileId profile, const Setup& setup)
    {
        return sittings.begin(sittings.choose(profile, setup));
    }
    SittingPointer deal(ProfileId profile, const Setup& setup) { return sittings.begin(sittings.deal(profile, setup)); }
    SittingPointer challenge(ProfileId profile) { return sittings.begin(sittings.challenge(profile)); }
    SittingPointer resume(ProfileId profile, const Version& version)
    {
        return sittings.begin(sittings.resume(profile, version).value());
    }
    /// As the home card does. Null if it has nothing to resume.
    SittingPointer resume(ProfileId profile, const QString& game)
    {
        auto plan = sittings.resumeInFront(profile, *findGame(game));
        return plan ? sittings.begin(std::move(*plan)) : nullptr;
    }
    /// The latest other game that waits for that sitting's profile.
    WaitingGame besides(Sitting& sitting)
    {
        auto games = sittings.latest(sitting.profile(), sitting.model().game(), 2);
        std::erase_if(games, [&sitting](const auto& game) {
            return game.first.id == sitting.record().id && game.first.moves == sitting.model().cursor();
        });
        return games.at(0).first;
    }

    QDate today{2026, 3, 14};
    WatchedStorage storage;
    Sittings sittings{storage, [this] { return today; }};
};

/// For tests that each start from an empty folder, with two profiles.
class AtDesk {
protected:
    void startAfresh()
    {
        m_desk.reset();
        m_folder.emplace();
        relaunch();
        m_owl = m_desk->storage.profiles().add("Hibou", "owl");
    }
    QString folder() const { return m_folder->path(); }
    void relaunch() { m_desk.emplace(folder()); }

    std::optional<QTemporaryDir> m_folder;
    std::optional<Desk> m_desk;
    ProfileId m_owl{};
};

/// The computer plays for whoever is to move, that many times or to the end.
inline void playOn(Sitting& sitting, int moves = Record::maxMoves, BotLevel level = BotLevel::Normal)
{
    GameModel& model = sitting.model();
    for (int played = 0; played < moves && !model.isOver(); ++played)
        model.play(model.botMove(level));
}

} // namespace recre::samples
