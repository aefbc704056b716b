#pragma once

#include "app/kit/widgets/Banner.h"
#include "core/sessions/SessionManager.h"

#include <functional>

namespace recre {

struct SetUpRequest {
    /// Applied to the set-up page's current setup as the page opens.
    std::function<Setup(const Setup&)> change;
    bool opensOptions = false;
};

enum class FamilyTab : std::uint8_t { Overview, Album, Medals, Progress, Challenge };

/// The Router as pages see it: they call it to open other pages and games. If something cannot be opened, the banner
/// says why and the current page stays.
class Navigator {
public:
    virtual ~Navigator() = default;

    virtual void goHome() = 0;
    virtual void askWhoPlays() = 0;
    virtual void showFamily(FamilyTab tab) = 0;
    /// Shows the tournament under way, or else the choices for a new one.
    virtual void showTournament() = 0;
    /// Opens a game as its home card does: resumes it, or starts the variant last chosen.
    virtual void open(const Game& game) = 0;
    virtual void openChallenge() = 0;
    /// Starts that variant on a new deal, or resumes its unfinished game, and remembers the choice.
    virtual void play(const Setup& setup) = 0;
    /// Like play(), for exactly these participants. See playDeal() for `then`.
    virtual void playSeated(const Seating& seating, SessionManager::Match match, const std::function<void()>& then) = 0;
    /// Opens exactly that deal. The player may first be asked about unsaved work, so `then` may run later or never.
    virtual void playDeal(const Setup& setup, const std::function<void()>& then = {}) = 0;
    virtual void resume(const SaveRevision& game) = 0;
    /// Opens the game's set-up page. Called from the game's own page, it starts from the setup being played.
    virtual void setUp(const Game& game, const SetUpRequest& request = {}) = 0;
    /// Opens the game's editor, on a copy of what `setup` holds if there is one.
    virtual void edit(const Game& game, const std::optional<Setup>& setup) = 0;
    /// tryOut() and replay() store nothing, and return to the current page afterwards.
    virtual void tryOut(const Setup& setup) = 0;
    virtual void replay(const SeatedGame& game) = 0;
    /// Plays the tournament's next game, and returns to the current page afterwards.
    virtual void playTournamentGame(const Tournament& tournament) = 0;
    virtual void openFile(const QString& path) = 0;
    virtual void say(const QString& message, Tone tone) = 0;
    /// Runs `action`. If it throws a UserError, shows the error in the banner and returns false.
    bool attempt(const std::function<void()>& action);
};

} // namespace recre
