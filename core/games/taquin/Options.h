#pragma once

#include "core/decks/Deck.h"
#include "core/games/taquin/Board.h"
#include "core/play/OptionList.h"

namespace recre::taquin {

/// What the tiles show. Has no effect on the rules.
struct TileStyle {
    enum class Kind : std::uint8_t { Numbers, Picture, Photo };

    Kind kind = Kind::Numbers;
    /// An index into allPictures().
    int picture = 0;
    /// The hash that identifies the photo: see Photos.
    QString photo;
    /// Whether the pieces of a picture carry small numbers.
    bool isNumbered = false;
    /// The library's entry for a photo that was framed for Taquin. Empty for a photo taken from a deck of cards.
    std::optional<Deck> puzzle;

    static TileStyle of(const Deck& puzzle)
    {
        return {.kind = Kind::Photo, .photo = puzzle.photos.value(0), .puzzle = puzzle};
    }
};

struct Options {
    Q_DECLARE_TR_FUNCTIONS(TaquinOptions)

public:
    GridSize size{4, 4};
    Difficulty difficulty = Difficulty::Any;
    TileStyle look;
    /// A given position, in place of a deal.
    std::optional<Board> tiles;

    std::vector<Option> describe();
    /// Also checks the options against each other.
    static Options fromJson(const QJsonObject& json);
    QJsonObject toJson() const { return OptionList::toJson(*this); }

    /// The same size and difficulty with another picture, numbered as before.
    Options withLook(TileStyle other) const;
    /// The difficulty's bound on the shortest solution.
    std::optional<int> maxSlides() const;
    /// The starting board. Never runs a solver, so it is always fast.
    Board deal(Random random) const;
};

/// The boards offered on the set-up page, easiest first.
std::vector<Options> usualBoards();
/// usualBoards() and the board of `chosen`, smallest first.
std::vector<Options> boardsWith(const Options& chosen);
/// « 3 × 3, facile »
QString boardName(const Options& board);

} // namespace recre::taquin
