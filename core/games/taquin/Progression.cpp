#include "core/games/taquin/Taquin.h"
#include "core/play/Pictures.h"

namespace recre::taquin {

Setup Taquin::gentlest() const
{
    Options options = usualBoards().front();
    options.look = {.kind = TileStyle::Kind::Picture, .isNumbered = true};
    return setupFor(options);
}

Setup Taquin::forTournament(const std::vector<SeatType>& players, Audience audience) const
{
    return withPlayers(audience == Audience::SmallChild ? gentlest() : setupFor({{3, 3}, Difficulty::Hard}), players);
}

std::optional<DifficultyStep> Taquin::step(const Setup& setup, StepDirection way) const
{
    const Options options = Options::fromJson(setup.options);
    auto next = nextInDifficulty(usualBoards(), options, way, [](const Options& board) {
        return board.size.area() + board.maxSlides().value_or(4 * board.size.area());
    });
    if (!next || options.tiles)
        return std::nullopt;
    next->look = options.look;
    return DifficultyStep{setupFor(*next),
                          way == StepDirection::Harder ? tr("Taquin plus dur") : tr("Taquin plus facile")};
}

std::vector<Achievement> Taquin::achievements() const
{
    return {{"hedgehog", tr("Terminez un Taquin.")},
            {"pear", tr("Gagnez trois étoiles au Taquin."), {}, 1, 3},
            {"turtle", tr("Terminez un Taquin de 3 × 3."), "^3x3\\b"},
            {"boat", tr("Terminez le Taquin classique, sans aide."), "^4x4$", 1, 0, true},
            {"guitar", tr("Terminez un Taquin de 5 × 5, sans aide."), "^5x5\\b", 1, 0, true}};
}

std::vector<Challenge> Taquin::challenges(Audience audience) const
{
    const auto picture = [](const char* id, bool isNumbered) {
        const auto found = std::ranges::find(allPictures(), QString(id), &Picture::id);
        return TileStyle{TileStyle::Kind::Picture, static_cast<int>(found - allPictures().begin()), {}, isNumbered};
    };
    if (audience == Audience::SmallChild)
        return {{tr("Une baleine en morceaux."), setupFor({{3, 2}, Difficulty::Easy, picture("whale", true)})},
                {tr("Une fusée en morceaux."), setupFor({{2, 3}, Difficulty::Easy, picture("rocket", true)})}};
    return {{tr("Une image sans numéros."), setupFor({{3, 3}, Difficulty::Medium, picture("owl", false)})},
            {tr("Deux rangées seulement."), setupFor({{5, 2}, Difficulty::Hard})},
            {tr("Grand, mais peu mélangé."), setupFor({{5, 5}, Difficulty::Easy, picture("butterfly", true)})}};
}

} // namespace recre::taquin
