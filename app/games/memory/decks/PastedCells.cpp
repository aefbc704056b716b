#include "app/games/memory/decks/PastedCells.h"

#include "core/games/memory/decks/Csv.h"
#include "core/play/Refusal.h"

namespace recre::memory {
namespace {

/// Empty rows are kept, so that two columns pasted one after the other line up.
std::vector<WordPair> cellsOf(const Csv& csv)
{
    std::vector<WordPair> pairs;
    for (const Csv::Row& row : csv.rows) {
        if (row.line > Deck::maxPairs)
            throw Refusal(PastedCells::tr("le texte dépasse la limite de %1 lignes").arg(Deck::maxPairs));
        pairs.resize(row.line);
        for (const auto& [column, text] : row.cells) {
            if (column > 1)
                throw Refusal(PastedCells::tr("le texte a plus de deux colonnes ; n’en copiez que deux"));
            (column == 0 ? pairs.back().left : pairs.back().right) = text;
        }
    }
    return pairs;
}

} // namespace

PastedCells PastedCells::read(const QString& text)
{
    // The separator is declared, as the commas of a single column would otherwise be taken for one.
    const QStringList lines = text.trimmed().split('\n', Qt::SkipEmptyParts);
    const bool hasSemicolons = !text.contains('\t') && lines.filter(";").size() == lines.size();
    const bool hasOneColumn = !hasSemicolons && !text.contains('\t');
    if (!hasOneColumn) {
        try {
            return {readPairList(text.toUtf8())};
        } catch (const Refusal&) {
            // Pasted as it is. Saving names the row to mend.
        }
    }
    Csv csv = Csv::read((hasSemicolons ? "sep=;\n" : "sep=\t\n") + text.toUtf8());
    for (Csv::Row& row : csv.rows)
        --row.line;
    return {{.pairs = cellsOf(csv)}, hasOneColumn};
}

} // namespace recre::memory
