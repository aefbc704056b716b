#include "core/games/GameCode.h"

#include "core/games/Catalogue.h"
#include "core/play/GameModel.h"
#include "core/play/UserError.h"

namespace recre {
namespace {

constexpr QStringView alphabet = u"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr int prefixLength = 2;
constexpr int seedLength = 4;
constexpr int minOptionsLength = 2;
constexpr int maxOptionsLength = 10;
constexpr int checkLength = 2;
constexpr int rulesChoices = 8;
/// The values of a seat's digit: end of the list, a person, or one of the four bot levels.
constexpr int seatChoices = 6;

QString toBase32(std::uint64_t number, int minLength)
{
    QString text;
    for (; number > 0 || text.size() < minLength; number /= alphabet.size())
        text.prepend(alphabet[static_cast<qsizetype>(number % alphabet.size())]);
    return text;
}

std::uint64_t fromBase32(QStringView text)
{
    std::uint64_t number = 0;
    for (const QChar digit : text)
        number = number * alphabet.size() + alphabet.indexOf(digit);
    return number;
}

/// A checksum (a polynomial modulo a prime) that detects any one wrong character and any two neighbours swapped.
QString checkDigits(QStringView text)
{
    int sum = 1;
    for (const QChar character : text)
        sum = (sum * 43 + character.unicode()) % 1021;
    return toBase32(sum, checkLength);
}

/// The rules and the seats come before the options, so that a later release can add options at the end. The first rules
/// with the classic seats take one bit, which keeps the usual codes short.
void packRulesAndSeats(const Game& game, const Setup& setup, CodePacker& digits)
{
    const bool isUnusual = setup.rules != 1 || setup.players != game.classic().players;
    digits.put(isUnusual, 2);
    if (!isUnusual)
        return;
    digits.put(setup.rules - 1, rulesChoices);
    for (const SeatType player : setup.players)
        digits.put(player.bot ? 2 + static_cast<int>(*player.bot) : 1, seatChoices);
    digits.put(0, seatChoices);
}

void unpackRulesAndSeats(Setup& setup, CodePacker& digits)
{
    setup.rules = 1;
    if (!digits.take<bool>(2))
        return;
    setup.rules += digits.take(rulesChoices);
    setup.players.clear();
    while (const int choice = digits.take(seatChoices))
        setup.players.push_back(choice == 1 ? SeatType{} : SeatType{static_cast<BotLevel>(choice - 2)});
}

/// Adds the check digits and the dashes.
QString formatted(QString code)
{
    code += checkDigits(code);
    if (code.size() > prefixLength + 2 * seedLength + 1)
        code.insert(prefixLength + seedLength + (code.size() - prefixLength - seedLength) / 2, '-');
    return code.insert(prefixLength + seedLength, '-').insert(prefixLength, '-');
}

QString normalised(const QString& typed)
{
    QString text;
    for (const QChar character : typed.normalized(QString::NormalizationForm_KC).toUpper()) {
        if (character.isLetterOrNumber())
            text += character;
    }
    return text.replace('O', '0').replace('I', '1').replace('L', '1');
}

} // namespace

std::optional<QString> GameCode::write(const Setup& setup)
{
    const Game& game = gameOf(setup);
    CodePacker digits;
    packRulesAndSeats(game, setup, digits);
    if (setup.seed >= shortSeeds || !game.options().read(setup.options).pack(digits))
        return std::nullopt;

    return formatted(game.traits().codePrefix + toBase32(setup.seed, seedLength) +
                     toBase32(digits.number(), minOptionsLength));
}

std::optional<QString> GameCode::withSeed(const QString& code, std::uint64_t seed)
{
    if (seed >= shortSeeds)
        return std::nullopt;
    return formatted(
        code.chopped(checkLength).remove('-').replace(prefixLength, seedLength, toBase32(seed, seedLength)));
}

Setup GameCode::read(const QString& typed)
{
    const QString code = normalised(typed.left(200));
    const qsizetype optionsLength = code.size() - prefixLength - seedLength - checkLength;
    if (optionsLength < minOptionsLength)
        throw UserError(tr("ce code est trop court"));
    if (optionsLength > maxOptionsLength)
        throw UserError(tr("ce code est trop long"));
    const auto games = catalogue();
    const auto game =
        std::ranges::find_if(games, [&](const Game* g) { return code.startsWith(g->traits().codePrefix); });
    if (game == games.end())
        throw UserError(tr("aucun jeu n’a de code qui commence par « %1 »").arg(typed.trimmed().left(prefixLength)));
    const bool isBase32 = std::ranges::all_of(code, [](QChar digit) { return alphabet.contains(digit); });
    if (!isBase32 || code.right(checkLength) != checkDigits(code.chopped(checkLength)))
        throw UserError(tr("ce code contient une faute de frappe"));

    Setup setup = (*game)->classic();
    setup.seed = fromBase32(code.mid(prefixLength, seedLength));
    CodePacker digits(fromBase32(code.mid(prefixLength + seedLength, optionsLength)));
    unpackRulesAndSeats(setup, digits);
    setup.options = (*game)->options().unpack(digits).json();
    if (digits.number() != 0)
        throw UserError(tr("ce code vient d’une version plus récente de Récré"));
    (*game)->start(setup); // Throws if the setup cannot be played.
    return setup;
}

} // namespace recre
