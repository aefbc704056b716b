#pragma once

#include "core/games/taquin/Board.h"
#include "core/play/Difficulty.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace recre::taquin {

/// What is on the tiles. It changes no rule.
struct Look {
    enum class Kind : std::uint8_t { Numbers, Picture, Photo };

    Kind kind = Kind::Numbers;
    /// In allPictures().
    int picture = 0;
    /// See Photos.
    QString photo;
    /// Small numbers on the pieces of a picture.
    bool isNumbered = false;
};

struct Options {
    Q_DECLARE_TR_FUNCTIONS(TaquinOptions)

public:
    GridSize size{4, 4};
    Difficulty difficulty = Difficulty::Any;
    Look look;
    /// A given position, in place of a deal.
    std::optional<Board> tiles;

    static Options fromJson(const QJsonObject& json);
    QJsonObject toJson() const;

    /// The difficulty's bound on the shortest solution.
    std::optional<int> maxSlides() const;
    /// It never waits for a solver.
    Board deal(Random random) const;

private:
    static Board readTiles(GridSize size, const QString& text);
};

/// Those of the set-up page, the easiest first.
std::vector<Options> usualBoards();

} // namespace recre::taquin
