#pragma once

#include "app/shell/Loader.h"
#include "app/shell/Pages.h"

namespace recre {

/// Takes the player to a page, or to the game that the sittings open, and tells of what is refused.
class Launcher : public QObject, public Navigator {
    Q_OBJECT

public:
    Launcher(Frontends frontends, Services& services);

    void setPages(Pages* pages) { m_pages = pages; }

    /// For a plain launch: asks who plays if there is a choice, and otherwise goes home.
    void greet();
    void askWhoPlays();
    /// As its home card does: resumes it, or starts the variant last chosen.
    void open(const Game& game);
    /// Gives up a game that is still being loaded.
    void stopLoading() { m_loader.cancel(); }

    /// The window's own formats, and those of every game.
    FileFormats fileFormats();

    void goHome() override;
    void showFamily(FamilyTab tab) override;
    void showTournament() override;
    void openChallenge() override;
    void play(const Setup& setup) override;
    void playSeated(const Seating& seating, SessionManager::Match match, const std::function<void()>& then) override;
    void playDeal(const Setup& setup, const std::function<void()>& then = {}) override;
    void resume(const SaveRevision& game) override;
    void setUp(const Game& game, const SetUpRequest& request = {}) override;
    void edit(const Game& game, const std::optional<Setup>& setup) override;
    void tryOut(const Setup& setup) override;
    void replay(const SeatedGame& game) override;
    void playTournamentGame(const Tournament& tournament) override;
    void openFile(const QString& path) override;
    void say(const QString& message, Tone tone) override { emit said(message, tone); }

signals:
    void said(const QString& message, recre::Tone tone);
    /// What was said before no longer applies.
    void movedOn();
    /// A game is now on show.
    void entered(const recre::Setup& setup, recre::LaunchRequest::Source source);
    void fileRefused(const QString& path, const QString& message);

private:
    ProfileId profile() const { return m_services.profiles.current().id; }
    /// Runs `show` once the present page may be left.
    void moveOn(const std::function<void()>& show);
    void launch(LaunchRequest request, const std::function<void()>& then = {});
    void enter(LaunchRequest request, const std::function<void()>& then);
    void refuse(const LaunchRequest& request, const UserError& error);
    void sayOnSomePage(const QString& message, Tone tone);

    Frontends m_frontends;
    Services& m_services;
    Pages* m_pages = nullptr;
    Loader m_loader;
};

} // namespace recre
