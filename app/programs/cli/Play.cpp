#include "app/programs/cli/Play.h"

#include "app/programs/cli/Check.h"
#include "core/games/Catalogue.h"
#include "core/games/GameCode.h"
#include "core/games/PlayedDecks.h"
#include "core/games/SavedGame.h"
#include "core/games/snake/SnakeGame.h"
#include "core/play/MoveList.h"
#include "core/play/UserError.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace recre::cli {
namespace {

QJsonValue settingValue(const QString& text)
{
    static const QRegularExpression size(R"(^(-?\d+)[xX×](-?\d+)$)");
    if (const auto match = size.match(text); match.hasMatch())
        return QJsonArray{match.captured(1).toInt(), match.captured(2).toInt()};
    if (text == "true" || text == "false")
        return text == "true";
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    return isNumber ? QJsonValue(number) : QJsonValue(text);
}

} // namespace

QList<QCommandLineOption> Play::options()
{
    return {
        {"seed", tr("Le numéro de la donne (0 par défaut)."), tr("N")},
        {"set", tr("Un réglage, comme size=5x8, line=4 ou players=person,hard."), tr("CLÉ=VALEUR")},
        {"level", tr("Le niveau de Snake à jouer."), tr("FICHIER")},
        {"deck", tr("La liste de paires sur laquelle jouer à quiz ou à memory."), tr("FICHIER")},
        {"code", tr("Le code de la partie à jouer, à la place du jeu."), tr("CODE")},
        {"load", tr("La partie enregistrée à continuer, à la place du jeu."), tr("FICHIER")},
        {"moves", tr("Les coups à jouer, séparés par des espaces."), tr("COUPS")},
        {"bot", tr("L’ordinateur joue ensuite : easy, normal, hard ou expert."), tr("NIVEAU")},
        {"bot-moves", tr("L’ordinateur s’arrête après N coups."), tr("N")},
        {"save", tr("Enregistre la partie."), tr("FICHIER")},
    };
}

void Play::run(const QStringList& words, const CommandLine& line, Console console)
{
    const auto bot = readBot(line);
    const auto model = line.isSet("load") || line.isSet("code") ? load(words, line) : start(words, line, console);
    if (bot)
        model->game().requireBot();
    playMoves(*model, line.values("moves").join(' '));
    for (int i = 0; bot && i < bot->moves && !model->isOver() && model->play(model->botMove(bot->level)); ++i) {
        // Marked so that a saved game, opened in the app, does not credit the computer's moves to a person.
        model->markAssisted();
        model->markRevealed();
    }
    if (line.isSet("save")) {
        try {
            SavedGame::save(model->record(), line.value("save"));
        } catch (const UserError& error) {
            throw error.saving(line.value("save"));
        }
    }
    print(*model, console.out);
}

std::optional<Play::BotTurn> Play::readBot(const CommandLine& line)
{
    if (!line.isSet("bot")) {
        if (line.isSet("bot-moves"))
            throw UsageError{tr("--bot-moves s’emploie avec --bot.")};
        return std::nullopt;
    }
    const auto level = playerFromId(line.value("bot")).value_or(SeatType{}).bot;
    if (!level)
        throw UsageError{
            tr("Le niveau « %1 » n’existe pas : choisissez easy, normal, hard ou expert.").arg(line.value("bot"))};
    bool isNumber = true;
    const qint64 moves = line.isSet("bot-moves") ? line.value("bot-moves").toLongLong(&isNumber) : Record::maxMoves;
    if (!isNumber || moves < 0)
        throw UsageError{tr("--bot-moves attend un nombre entier, positif ou nul.")};
    return BotTurn{*level, static_cast<int>(std::min<qint64>(moves, Record::maxMoves))};
}

std::unique_ptr<GameModel> Play::load(const QStringList& words, const CommandLine& line)
{
    const auto isSet = [&line](const char* option) { return line.isSet(option); };
    if (!words.isEmpty() ||
        std::ranges::count_if(std::array{"load", "code", "seed", "set", "level", "deck"}, isSet) > 1)
        throw UsageError{tr("--load et --code décident de toute la partie : n’indiquez ni jeu, ni donne, ni réglage.")};
    if (line.isSet("code")) {
        const Setup setup = GameCode::read(line.value("code"));
        return gameOf(setup).start(setup);
    }
    try {
        return SavedGame::open(line.value("load"));
    } catch (const UserError& error) {
        throw error.opening(line.value("load"));
    }
}

std::unique_ptr<GameModel> Play::start(const QStringList& words, const CommandLine& line, Console console)
{
    const Game* game = words.size() == 1 ? findGame(words.front()) : nullptr;
    if (game == nullptr)
        throw UsageError{tr("Indiquez un jeu parmi ceux-ci : %1.").arg(gameIds().join(", "))};
    if (line.isSet("level") && game != &snake::game())
        throw UsageError{tr("--level ne vaut que pour snake.")};
    if (line.isSet("deck") && std::ranges::count(gamesWithDecks(), game) == 0)
        throw UsageError{tr("--deck ne vaut que pour quiz et memory.")};

    Setup setup = game->classic();
    if (line.isSet("deck"))
        setup = onDeck(setup, readDeck(line.value("deck"), {}, console));
    if (line.isSet("level"))
        setup = snake::game().setupFor({readLevel(line.value("level"), console)}, setup.players);
    bool isNumber = true;
    setup.seed = line.isSet("seed") ? line.value("seed").toULongLong(&isNumber) : 0;
    if (!isNumber)
        throw UsageError{tr("--seed attend un nombre entier, positif ou nul.")};
    for (const QString& setting : line.values("set"))
        applySetting(*game, setup, setting);
    return game->start(setup);
}

void Play::applySetting(const Game& game, Setup& setup, const QString& setting)
{
    const QString key = setting.section('=', 0, 0);
    const QString value = setting.section('=', 1);
    const QStringList keys = game.settableKeys() + QStringList{"players"};
    if (!setting.contains('=') || !keys.contains(key))
        throw UsageError{tr("--set attend CLÉ=VALEUR, avec l’une de ces clés : %1.").arg(keys.join(", "))};
    if (key != "players") {
        game.set(setup, key, settingValue(value));
        return;
    }
    setup.players.clear();
    for (const QString& id : value.split(',')) {
        const auto player = playerFromId(id);
        if (!player)
            throw UserError(tr("« %1 » n’est pas un joueur : écrivez person, easy, normal, hard ou expert").arg(id));
        setup.players.push_back(*player);
    }
}

void Play::playMoves(GameModel& model, const QString& text)
{
    const int seats = model.setup().seatCount();
    int number = 0;
    for (const Move move : MoveList::read(model.game(), text, seats)) {
        ++number;
        if (model.play(move))
            continue;
        const QString cause = model.isOver() ? tr("le coup n° %1, « %2 », vient après la fin de la partie")
                                             : tr("le coup n° %1, « %2 », est contraire aux règles");
        throw UserError(cause.arg(number).arg(model.game().writeMove(move, seats)));
    }
}

void Play::print(const GameModel& model, QTextStream& out)
{
    QJsonArray scores;
    for (const int score : model.scores())
        scores.append(score);
    const auto winner = model.winner();
    const auto code = GameCode::write(model.setup());
    const QJsonObject json{{"game", model.game().id()},
                           {"over", model.isOver()},
                           {"winner", winner ? QJsonValue(*winner) : QJsonValue()},
                           {"scores", scores},
                           {"moves", QJsonArray()},
                           {"board", QJsonArray::fromStringList(model.rows())},
                           {"code", code ? QJsonValue(*code) : QJsonValue()}};
    // A QJsonArray would take ten seconds over ten million moves, whose texts need no escaping.
    const QString text = QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
    const QString opening = R"("moves":[)";
    const qsizetype inside = text.indexOf(opening) + opening.size();
    out << text.left(inside);
    for (int index = 0; index < model.cursor(); ++index) {
        out << QStringView(index == 0 ? u"\"" : u",\"")
            << model.game().writeMove(model.record().moves[index], model.setup().seatCount()) << '"';
    }
    out << text.mid(inside) << '\n';
}

} // namespace recre::cli
