#pragma once

#include "app/games/board/GameScene.h"
#include "app/games/frontend/AskToDelete.h"
#include "app/games/frontend/Commentary.h"
#include "app/games/frontend/FileFormat.h"
#include "app/games/frontend/OptionsForm.h"
#include "app/games/frontend/Page.h"
#include "core/trash/Trash.h"

#include <QFileInfo>

namespace recre {

class Chooser;
class TopBar;

struct Presentation {
    std::unique_ptr<GameScene> scene;
    std::unique_ptr<Commentary> commentary;
};

/// Makes a game's own scene and commentary for its own kind of model.
template <typename ModelType, typename SceneType, typename CommentaryType>
Presentation presentWith(GameModel& model, Services& services)
{
    auto& typed = dynamic_cast<ModelType&>(model);
    auto scene = std::make_unique<SceneType>(typed, services);
    auto commentary = std::make_unique<CommentaryType>(typed, *scene, services);
    return {std::move(scene), std::move(commentary)};
}

/// The page on which a game's editor works.
class EditorPage : public Page {
public:
    using Page::Page;

    /// On a copy of what `setup` holds; with none, on the draft left last time, or on something new.
    virtual void edit(const std::optional<Setup>& setup) = 0;
    /// What is being edited, with its history, for the page that replaces this one.
    virtual std::shared_ptr<QObject> work() const = 0;
};

/// All that the shell knows of a game's looks. Stateless.
class Frontend {
public:
    struct Description {
        Hue hue = Hue::Blue;
        /// One sentence for the home page.
        QString tagline;
        /// Whether a number of moves means anything to a player.
        bool countsMoves = false;
        bool hasEditor = false;
        /// Whether createOptionsForm() has anything for a game with one seat.
        bool hasOptionsAlone = true;
    };

    struct Help {
        /// A paragraph each.
        QStringList rules;
        /// Empty for a puzzle, as they all have the same.
        QString controls;
        bool movesVerticallyOnly = false;
    };

    virtual ~Frontend() = default;

    virtual const Game& game() const = 0;
    virtual Description description() const = 0;
    virtual Help help() const = 0;
    virtual void paintCover(QPainter& painter, const QRectF& rect) const = 0;
    /// The same with round corners.
    Drawing cover() const;
    /// For the home card of a game that has been won: what says more than a count of wins, if anything does.
    virtual QString achievement(const Standings& /*standings*/) const { return {}; }

    /// What a new player gets.
    virtual Setup firstSetup() const { return game().classic(); }
    /// A choice made earlier, with what it holds as that is today.
    virtual Setup upToDate(const Setup& last, Services& /*services*/) const { return last; }
    /// The variant that the home card opens, when no game is in progress.
    Setup nextSetup(Services& services) const;
    /// It may add buttons to the bar of the set-up page.
    virtual Chooser* createChooser(Services& services, TopBar& bar) const = 0;
    /// The rare options.
    virtual OptionsForm* createOptionsForm(const Setup& current) const = 0;

    /// `model` was made by game().
    virtual Presentation present(GameModel& model, Services& services) const = 0;
    /// Once the window is up: removes what a crash may have left in the data folder.
    virtual void tidyUp(Services& /*services*/) const {}
    /// Opens the dialog that prints its cards, if it has any.
    virtual void printCards(Services& /*services*/, QWidget* /*window*/) const {}
    /// For a deck or a level of this game. Empty for any other item. Throws a UserError if its file cannot be read.
    virtual Drawing trashPicture(const TrashItem& /*item*/, Services& /*services*/) const { return {}; }
    /// With the work() of an earlier one, it goes on with that.
    virtual EditorPage* createEditor(Services& /*services*/, const std::shared_ptr<QObject>& /*work*/) const
    {
        return nullptr;
    }

    /// The kinds of file that this game opens, such as levels or decks.
    virtual std::vector<FileFormat> fileFormats(Services& /*services*/, QWidget* /*window*/) const { return {}; }
};

using Frontends = std::span<const Frontend* const>;

QStringList titlesOf(Frontends frontends);
const Frontend& frontendOf(const Game& game, Frontends frontends);

} // namespace recre
