#include "core/games/GameCode.h"
#include "core/games/SavedGame.h"
#include "core/games/memory/Memory.h"
#include "core/games/memory/Model.h"
#include "core/games/morpion/Morpion.h"
#include "core/games/pong/Model.h"
#include "core/games/pong/Pong.h"
#include "core/games/proximity/Campaign.h"
#include "core/games/proximity/Proximity.h"
#include "core/games/snake/ShippedLevels.h"
#include "core/games/snake/SnakeGame.h"
#include "core/games/taquin/Taquin.h"
#include "core/play/Boosts.h"
#include "core/play/Files.h"
#include "core/play/Pictures.h"
#include "tests/core/games/Variants.h"
#include "tests/core/play/Refused.h"
#include "tests/support/TestMain.h"

#include <QDir>
#include <QSet>

using namespace recre;

namespace {

using Setups = std::vector<Setup>;

std::vector<GridSize> sizes(int minSide, int maxSide)
{
    std::vector<GridSize> sizes;
    for (const Cell extra : GridSize{maxSide - minSide + 1, maxSide - minSide + 1}.cells())
        sizes.push_back({minSide + extra.x, minSide + extra.y});
    return sizes;
}

void addProximity(Setups& setups)
{
    using namespace proximity;
    for (const GridSize size : sizes(minSide, maxSide)) {
        for (int rest = 0; rest < 8; ++rest)
            setups.push_back(game().setupFor({{size, rest % 2 == 0}, static_cast<Difficulty>(rest / 2)}));
    }
    for (const Puzzle& puzzle : campaign())
        setups.push_back(game().setupFor(puzzle.options));
}

void addMemory(Setups& setups)
{
    using namespace memory;
    for (const GridSize size : sizes(Options::minSide, Options::maxSide)) {
        for (const Deck& deck : Deck::builtIn()) {
            for (int seconds = 0; seconds <= Options::maxHideSeconds && size.area() / 2 <= deck.pairCount(); ++seconds)
                setups.push_back(game().setupFor({size, deck, seconds}, {SeatType{}}));
        }
    }
}

void addMorpion(Setups& setups)
{
    using namespace morpion;
    for (const GridSize size : sizes(Options::minSide, Options::maxSide)) {
        for (const Rules rules : {Rules{size, 3}, Rules{size, 4}, Rules{size, 5}, Rules{size, 5, true}}) {
            for (int rest = 0; rest < 4 && rules.line <= std::max(size.width, size.height); ++rest)
                setups.push_back(
                    game().setupFor({rules, static_cast<Mark>(rest % 2), rest > 1}, {SeatType{}, SeatType{}}));
        }
    }
}

void addSnake(Setups& setups)
{
    using namespace snake;
    for (const ShippedLevel& shipped : shippedLevels()) {
        for (int rest = 0; rest < 2 * Options::maxRounds; ++rest)
            setups.push_back(game().setupFor({shipped.level, shipped.id, rest % 2 == 0, 1 + rest / 2},
                                             std::vector(rest < 2 ? 1 : 2, SeatType{})));
    }
}

void addPong(Setups& setups)
{
    using namespace pong;
    for (const int points : Options::matchLengths) {
        for (int rest = 0; rest < 32; ++rest) {
            const std::array<PaddleSize, maxSeats> paddles{static_cast<PaddleSize>(rest % 4),
                                                           static_cast<PaddleSize>(rest / 4 % 4)};
            setups.push_back(game().setupFor({static_cast<Rebound>(rest / 16), points, paddles}, {SeatType{}}));
        }
    }
}

void addTaquin(Setups& setups)
{
    using namespace taquin;
    for (Options options : usualBoards()) {
        for (const TileStyle& look :
             {TileStyle{}, TileStyle{TileStyle::Kind::Picture, 7}, TileStyle{TileStyle::Kind::Picture, 35, {}, true}}) {
            options.look = look;
            setups.push_back(game().setupFor(options));
        }
    }
}

void addBoosts(Setups& setups)
{
    for (const char* game : {"memory", "morpion", "snake"}) {
        const Setup duel = variantOf(game, "person easy");
        for (const int seat : {0, 1})
            setups.push_back(gameOf(duel).withBoost(duel, seat, true));
    }
}

void addPartyVariants(Setups& setups)
{
    setups.push_back(variantOf("morpion", {}, "{'size': [7, 6], 'line': 4, 'gravity': true}"));
    setups.push_back(variantOf("morpion", {}, "{'nested': true}"));
    setups.push_back(variantOf("pong", {}, "{'rebound': 'arcade', 'bonuses': true}"));
    setups.push_back(variantOf("pong", "person easy person hard", "{'lives': 3, 'top': 'large', 'bottom': 'small'}"));
    for (int arena = 1; arena <= pong::Options::arenaCount; ++arena)
        setups.push_back(pong::game().setupFor(pong::Options().inArena(arena), pong::game().classic().players));
}

void addQuiz(Setups& setups)
{
    for (const Deck& deck : Deck::builtIn()) {
        Setup setup = variantOf("quiz");
        gameOf(setup).set(setup, "deck", deck.id());
        setups.push_back(setup);
    }
    setups.push_back(
        variantOf("quiz", "person easy", "{'deck': 'table7', 'answer': 'typed', 'direction': 'backward'}"));
}

void addSeatLists(Setups& setups, const Game& game, const std::vector<SeatType>& players = {})
{
    if (std::ssize(players) >= game.traits().minSeats)
        setups.emplace_back(game.classic()).players = players;
    for (int choice = game.traits().hasBot ? 0 : 4; choice <= 4 && std::ssize(players) < game.traits().maxSeats;
         ++choice) {
        std::vector<SeatType> more = players;
        more.push_back(choice == 4 ? SeatType{} : SeatType{allBotLevels[choice]});
        addSeatLists(setups, game, more);
    }
}

Setups everySetup()
{
    Setups setups;
    for (const auto add :
         {addProximity, addMemory, addMorpion, addSnake, addPong, addTaquin, addBoosts, addPartyVariants, addQuiz})
        add(setups);
    for (const Game* game : catalogue())
        addSeatLists(setups, *game);
    Random random(1);
    for (Setup& setup : setups)
        setup.seed = random.below(shortSeeds);
    return setups;
}

/// The code, the key of its records, and a hash of all that it stands for, such as a level's cells.
QString meaningOf(const QString& code)
{
    const Setup setup = GameCode::read(code);
    const QString hash = SavedGame::withChecksum(SavedGame::setupToJson(setup)).value("checksum").toString();
    return QStringList{code, gameOf(setup).variant(setup).key, hash.left(8)}.join(' ');
}

/// Each shipped level and puzzle, and a sample of the rest.
void writeCodes(const QString& path)
{
    QString text;
    QSet<QString> designs;
    Random random(2);
    for (const Setup& setup : everySetup()) {
        const QString design =
            setup.game + QString::number(setup.options["shipped"].toInt() + setup.options["puzzle"].toInt());
        const bool isRare = setup.game == "taquin" || Boosts::fromJson(setup.options) != Boosts();
        const bool isNewest = setup.game == "quiz" ? setup.seatCount() == 1 : setup.rules == 3;
        if (isNewest || !designs.contains(design) || random.chance(setup.game == "pong" ? 12 : isRare ? 60 : 1))
            text += meaningOf(GameCode::write(setup).value()) + '\n';
        designs << design;
    }
    Files::write(path, text.toUtf8());
}

Setup seeded(Setup setup, std::uint64_t seed)
{
    setup.seed = seed;
    return setup;
}

QString dealOf(const Setup& setup)
{
    return gameOf(setup).start(setup)->rows().join('/');
}

} // namespace

class GameCodeTest : public QObject {
    Q_OBJECT

private slots:
    void everyVariantAndSeatListComesBackFromItsCode()
    {
        for (const Setup& setup : everySetup()) {
            const QString code = GameCode::write(setup).value_or("none");
            const int longest = setup.rules == 3 ? 18 : Boosts::fromJson(setup.options) == Boosts() ? 16 : 17;
            QVERIFY2(code.size() <= longest && GameCode::read(code) == setup, qPrintable(setup.game + ' ' + code));
        }
    }

    void whatIsPersonalOrLongHasNoCode()
    {
        QVERIFY(!GameCode::write(seeded(variantOf("pong"), shortSeeds)));
        QVERIFY(!GameCode::write(variantOf("snake", {}, "{'size': [5, 5]}")));
        QVERIFY(!GameCode::write(variantOf("memory", {}, "{'deck': 'pairs', 'name': 'x', 'pairs': [['a', 'b']]}")));
        QVERIFY(!GameCode::write(proximity::game().setupFor(proximity::lesson().front().options)));
        proximity::Options redrawn = proximity::campaign().back().options;
        redrawn.tiles->click({0, 0});
        QVERIFY(!GameCode::write(proximity::game().setupFor(redrawn)));
    }

    void caseSpacesDashesAndLookalikesAreForgiven()
    {
        const Setup setup = seeded(variantOf("proximity"), 33);
        const QString code = GameCode::write(setup).value();
        QVERIFY(code.startsWith("PX-0011-"));
        for (const QString start : {"px-0011-", "PX0011", " p x  oO 1 1\t", "PX–00Il—", "PX_0\u00A0011."})
            QCOMPARE(GameCode::read(start + code.mid(8).toLower()), setup);
    }

    void everyWrongCharacterAndEverySwapIsDetected()
    {
        Random random(1);
        for (int round = 0; round < 100; ++round) {
            const Setup setup = seeded(random.pick(catalogue())->classic(), random.below(shortSeeds));
            const QString code = GameCode::write(setup).value().remove('-');
            const auto isSafe = [&](const QString& typed) {
                return typed == code || !errorOf([&] { GameCode::read(typed); }).isEmpty();
            };
            for (qsizetype i = 0; i < code.size(); ++i) {
                for (const QChar wrong : QStringView(u"0123456789ABCDEFGHJKMNPQRSTUVWXYZÉ"))
                    QVERIFY2(isSafe(QString(code).replace(i, 1, wrong)), qPrintable(code));
                QVERIFY2(i == 0 || isSafe(QString(code).remove(i, 1).insert(i - 1, code[i])), qPrintable(code));
            }
        }
    }

    void anErrorSaysWhatIsWrong()
    {
        VERIFY_REFUSED(GameCode::read(""), "trop court");
        VERIFY_REFUSED(GameCode::read(QString(5000, 'P')), "trop long");
        VERIFY_REFUSED(GameCode::read("ZZ-0000-0000"), "« ZZ »");
        VERIFY_REFUSED(GameCode::read("PX-0000-0000"), "faute de frappe");
    }

    // What follows may never change once released: codes are written on boards and in exercise books.

    void codesArePinned()
    {
        QStringList codes;
        for (const QString id : {"proximity", "memory", "morpion", "snake", "pong"})
            codes << GameCode::write(seeded(variantOf(id), 123456)).value();
        codes
            << GameCode::write(variantOf("memory", "person easy expert", "{'size': [4, 5], 'deck': 'words'}")).value();
        QCOMPARE(codes.join(' '), "PX-3RJ0-8A4M ME-3RJ0-2095 MN-3RJ0-00F5 SN-3RJ0-02Y9 PG-3RJ0-001R ME-0000-4AN-RHF0");
    }

    /// RECRE_WRITE_FIXTURE=NAME adds the list of a new release.
    void releasedCodesKeepTheirMeaning()
    {
        const QDir folder(RECRE_SOURCE_DIR "/tests/fixtures/codes");
        if (const QString name = qEnvironmentVariable("RECRE_WRITE_FIXTURE"); !name.isEmpty())
            writeCodes(folder.filePath(name + ".txt"));
        const QFileInfoList lists = folder.entryInfoList({"*.txt"});
        QVERIFY(!lists.isEmpty());
        for (const QFileInfo& list : lists) {
            for (const QString& line : Files::decodeText(Files::read(list.filePath(), 1)).trimmed().split('\n'))
                QCOMPARE(meaningOf(line.section(' ', 0, 0)), line);
        }
    }

    void dealsArePinnedToTheirSeeds()
    {
        QCOMPARE(dealOf(seeded(variantOf("proximity", {}, "{'size': [6, 4]}"), 1)), "011100/000110/111101/011100");
        QCOMPARE(dealOf(seeded(variantOf("proximity", {}, "{'size': [6, 4], 'difficulty': 'hard'}"), 1)),
                 "000100/010110/100001/100011");
        const memory::Model cards(memory::game(), seeded(variantOf("memory", {}, "{'size': [4, 2]}"), 1));
        QStringList faces;
        for (const Cell cell : cards.size().cells())
            faces << allPictures()[cards.faceAt(cell).number].id;
        QCOMPARE(faces.join(' '), "mushroom balloon balloon flower mushroom flower key key");
        QCOMPARE(dealOf(seeded(variantOf("snake", {}, "{'size': [6, 4]}"), 1)), "....../....../..@*../......");
        const pong::Ball ball = pong::Model(pong::game(), seeded(variantOf("pong"), 1)).match().court().ball();
        QCOMPARE(QString("%1 %2 %3 %4").arg(ball.x).arg(ball.y).arg(ball.vx).arg(ball.vy), "10500 3373 -74 -58");
    }

    void aReleasedChallengeKeepsItsGridAndItsKey()
    {
        const Setup challenge = releasedChallenge({2027, 1, 1});
        QCOMPARE(dealOf(challenge), "01010/11001/11110/01100/10000");
        QCOMPARE(gameOf(challenge).variant(challenge).key, "daily");
    }
};

RECRE_TEST(GameCodeTest)
#include "GameCodeTest.moc"
