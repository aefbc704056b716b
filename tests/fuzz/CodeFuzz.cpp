#include "core/games/Catalogue.h"
#include "core/games/GameCode.h"
#include "core/play/GameModel.h"
#include "tests/core/games/Variants.h"
#include "tests/fuzz/Fuzz.h"

using namespace recre;
using namespace recre::fuzz;

namespace {

constexpr QStringView alphabet = u"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// The check digits of docs/formats.md. Without them, one mutation in a thousand would reach a game.
QString withCheckDigits(const QString& text)
{
    int sum = 1;
    for (const QChar character : text)
        sum = (sum * 43 + character.unicode()) % 1021;
    return text + alphabet[sum / alphabet.size()] + alphabet[sum % alphabet.size()];
}

/// Any bytes as a well-formed code: the first picks the game, and each of the others a digit.
QString codeFrom(const QByteArray& bytes)
{
    QString text;
    for (const std::uint8_t byte : bytes) {
        if (text.isEmpty())
            text = catalogue()[byte % catalogue().size()]->traits().codePrefix;
        else
            text += alphabet[byte % alphabet.size()];
    }
    return withCheckDigits(text);
}

void tryCode(const QString& typed)
{
    const auto setup = unlessRefused([&] { return GameCode::read(typed); });
    if (!setup)
        return;
    const auto code = GameCode::write(*setup);
    require(code && GameCode::read(*code) == *setup, "the game of a code can be shared again");
    const auto model = gameOf(*setup).start(*setup);
    require(!model->isOver() && model->play(nextMove(*model, BotLevel::Easy)), "the game of a code can be played");
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const QByteArray bytes = bytesOf(data, size);
    tryCode(QString::fromUtf8(bytes));
    tryCode(codeFrom(bytes));
    return 0;
}
