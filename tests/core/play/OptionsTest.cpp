#include "core/play/Game.h"
#include "core/play/GameModel.h"
#include "tests/core/play/Refused.h"
#include "tests/support/TestMain.h"

using namespace recre;

namespace {

struct MazeOptions {
    enum class Exit : std::uint8_t { North, South };
    static constexpr std::array exitIds{"north", "south"};

    bool hasWalls = true;
    int lives = 3;
    Exit exit = Exit::South;

    std::vector<Option> describe()
    {
        return {
            Option::flag("walls", hasWalls).inForm([] { return FormField{"Murs"}; }),
            Option::number("lives", lives, 1, 5).notSettable().inForm([] {
                return FormField{.label = "Vies", .input = std::vector<FormField::Entry>{{"une", 1}}, .minSeats = 2};
            }),
            Option::choice("exit", exit, exitIds).omittedIfDefault()};
    }
};

/// The least that a game must give: no bot and no board.
class Maze : public Game {
public:
    Maze() : Game({.id = "maze", .title = "Maze", .maxSeats = 2, .options = OptionList::of<MazeOptions>}) {}

    Variant ordinaryVariant(const Setup& /*setup*/) const override { return {}; }

protected:
    std::unique_ptr<GameModel> createModel(const Setup& /*setup*/) const override { return nullptr; }
};

} // namespace

class OptionsTest : public QObject {
    Q_OBJECT

private slots:
    void defaultsAddNothingToACode()
    {
        const Maze maze;
        QCOMPARE(maze.classic().options, QJsonObject({{"walls", true}, {"lives", 3}}));
        CodePacker digits;
        QVERIFY(maze.options().pack(digits));
        QCOMPARE(digits.number(), 0U);
    }

    void everyCodeGivesOtherOptionsAndComesBack()
    {
        std::vector<QJsonObject> seen;
        for (std::uint64_t number = 0; number < std::uint64_t{2} * 5 * 2; ++number) {
            CodePacker digits(number);
            const QJsonObject json = Maze().options().unpack(digits).json();
            QCOMPARE(std::ranges::count(seen, json), 0);
            seen.push_back(json);
            QCOMPARE(OptionList::toJson(OptionList::fromJson<MazeOptions>(json)), json);
            CodePacker again;
            QVERIFY(Maze().options().read(json).pack(again));
            QCOMPARE(again.number(), number);
        }
    }

    void settingsAndFormFollowTheDescription()
    {
        const Maze maze;
        QCOMPARE(maze.settableKeys(), QStringList({"walls", "exit"}));
        QCOMPARE(std::ssize(maze.formFields(maze.classic())), 1);
        const auto fields = maze.formFields(maze.withPlayers(maze.classic(), {{}, {}}));
        QCOMPARE(fields.at(0).first, "lives");
        QCOMPARE(fields.at(1).first, "walls");
        VERIFY_REFUSED(maze.options().read({{"lives", 6}}), "de 1 à 5");
    }

    void aGameWithoutABotHasNoComputerSeat()
    {
        const Maze maze;
        VERIFY_REFUSED(maze.start(maze.withPlayers(maze.classic(), {{}, {BotLevel::Easy}})),
                       "ne sait pas jouer à Maze");
    }
};

RECRE_TEST(OptionsTest)
#include "OptionsTest.moc"
