#include "app/programs/cli/Check.h"

#include "core/games/snake/level/LevelJson.h"
#include "core/games/snake/level/LevelReader.h"
#include "core/play/Files.h"
#include "core/play/UserError.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace recre::cli {
namespace {

ListChoices choicesOf(const CommandLine& line)
{
    static const QRegularExpression numbers(R"(^([1-9]\d{0,3})(?:, ?([1-9]\d{0,3}))?$)");
    ListChoices choices{.sheet = sheetOf(line)};
    if (line.isSet("columns")) {
        const QRegularExpressionMatch match = numbers.match(line.value("columns"));
        if (!match.hasMatch())
            throw UsageError{CheckDeck::tr("--columns attend deux numéros à partir de 1, comme 2,3.")};
        choices.columns = {match.captured(1).toInt() - 1, match.captured(match.lastCapturedIndex()).toInt() - 1};
    }
    if (const QString separator = line.value("separator"); line.isSet("separator")) {
        if (separator.contains('\n'))
            throw UsageError{CheckDeck::tr("Un séparateur tient sur une ligne.")};
        choices.form.separator = separator == "tab" || separator == "\\t" ? "\t"
                                 : separator == "space"                   ? " "
                                                                          : separator;
    }
    if (const QString encoding = line.value("encoding"); line.isSet("encoding")) {
        if (!Files::isEncoding(encoding))
            throw UsageError{CheckDeck::tr("L’encodage « %1 » est inconnu. Essayez UTF-8, windows-1252 ou macintosh.")
                                 .arg(encoding)};
        choices.form.encoding = encoding;
    }
    if (const QString header = line.value("header"); line.isSet("header")) {
        if (header != "yes" && header != "no")
            throw UsageError{CheckDeck::tr("--header attend yes ou no.")};
        choices.hasHeader = header == "yes";
    }
    return choices;
}

} // namespace

std::optional<int> sheetOf(const CommandLine& line)
{
    if (!line.isSet("sheet"))
        return std::nullopt;
    const int number = line.value("sheet").toInt();
    if (number < 1)
        throw UsageError{CheckDeck::tr("--sheet attend un numéro à partir de 1.")};
    return number - 1;
}

snake::Level readLevel(const QString& path, Console console)
try {
    snake::Reading reading = snake::readLevelFile(path);
    for (const QString& warning : std::as_const(reading.warnings))
        console.err << warning << '\n';
    return std::move(reading.level);
} catch (const UserError& error) {
    throw error.opening(path);
}

Deck readDeck(const QString& path, const ListChoices& choices, Console console)
try {
    const auto reading = ListReading::read(Files::read(path, sheets::Workbook::maxMegabytes), choices);
    const PairList list = PairList::check(reading.rows);
    for (const QString& note : reading.notes + reading.notesOn(list))
        console.err << note << '\n';
    list.requireCount();
    return {.kind = Deck::Kind::Pairs,
            .ownName = QFileInfo(path).completeBaseName().left(Deck::maxWordLength),
            .pairs = list.pairs};
} catch (const UserError& error) {
    throw error.opening(path);
}

void checkLevel(const QString& path, Console console)
{
    console.out << snake::writeLevel(readLevel(path, console));
}

QList<QCommandLineOption> CheckDeck::options()
{
    return {
        {"columns", tr("Pour check-deck : les deux colonnes des cartes, à partir de 1."), "2,3"},
        {"separator", tr("Pour check-deck : ce qui sépare les colonnes, ou tab, ou space."), tr("TEXTE")},
        {"encoding", tr("Pour check-deck : l’encodage, par son nom IANA."), tr("NOM")},
        {"header", tr("Pour check-deck : si la première ligne est un en-tête."), "yes|no"},
        {"sheet", tr("Pour check-deck, check-names et enrol : la feuille ou le tableau à lire, à partir de 1."), "N"}};
}

void CheckDeck::run(const QStringList& words, const CommandLine& line, Console console)
{
    if (words.size() != 1)
        throw UsageError{tr("check-deck attend un seul fichier.")};
    for (const auto& [left, right] : readDeck(words.front(), choicesOf(line), console).pairs)
        console.out << left << '\t' << right << '\n';
}

} // namespace recre::cli
