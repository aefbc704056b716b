#include "core/games/memory/decks/PairList.h"

#include "core/games/memory/decks/Csv.h"
#include "core/games/memory/decks/Headings.h"
#include "core/play/Files.h"
#include "core/play/Refusal.h"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace recre::memory {
namespace {

using Rows = std::vector<Csv::Row>;

constexpr int maxTitleRows = 5;
constexpr int maxRepeatNotes = 5;

QString excerpt(const QString& text)
{
    constexpr int length = 40;
    return text.size() <= length ? text : text.left(text[length].isLowSurrogate() ? length - 1 : length) + "…";
}

/// Gathers pairs one by one, and refuses those that a table could not use.
class Collector {
public:
    explicit Collector(QStringList notes = {}) { m_list.notes = std::move(notes); }

    void add(int line, const WordPair& pair)
    {
        checkWords(line, pair);
        if (isRepeat(pair)) {
            if (++m_repeats <= maxRepeatNotes) {
                m_list.notes << PairList::tr("La ligne %1 répète la ligne %2 : elle est ignorée.")
                                    .arg(line)
                                    .arg(m_seen[pair.left].line);
            }
            return;
        }
        for (const QString& word : {pair.left, pair.right}) {
            if (m_seen.contains(word)) {
                throw Refusal(PairList::tr("lignes %1 et %2, « %3 » figure dans deux paires différentes, que l’on ne "
                                           "pourrait pas distinguer en jouant")
                                  .arg(m_seen[word].line)
                                  .arg(line)
                                  .arg(word));
            }
        }
        if (std::ssize(m_list.pairs) == Deck::maxPairs)
            throw Refusal(
                PairList::tr("ligne %1, la liste dépasse la limite de %2 paires").arg(line).arg(Deck::maxPairs));
        m_seen[pair.left] = {line, pair.right};
        m_seen[pair.right] = {line, pair.left};
        m_list.pairs.push_back(pair);
    }

    PairList finish()
    {
        if (std::ssize(m_list.pairs) < Deck::minPairs) {
            const QString cause = m_list.pairs.empty()
                                      ? PairList::tr("la liste ne contient aucune paire, et il en faut au moins %1")
                                      : PairList::tr("la liste ne contient qu’une paire, et il en faut au moins %1");
            throw Refusal(cause.arg(Deck::minPairs));
        }
        if (m_repeats > maxRepeatNotes)
            m_list.notes << PairList::tr("En tout, %1 lignes répétées sont ignorées.").arg(m_repeats);
        return std::move(m_list);
    }

private:
    struct Sighting {
        int line = 0;
        QString partner;
    };

    static void checkWords(int line, const WordPair& pair)
    {
        if (pair.left.isEmpty() || pair.right.isEmpty()) {
            throw Refusal(PairList::tr("ligne %1, il manque la carte qui va avec « %2 »")
                              .arg(line)
                              .arg(excerpt(pair.left + pair.right)));
        }
        for (const QString& word : {pair.left, pair.right}) {
            if (word.size() > Deck::maxWordLength) {
                throw Refusal(PairList::tr("ligne %1, « %3 » dépasse la limite de %2 caractères")
                                  .arg(line)
                                  .arg(Deck::maxWordLength)
                                  .arg(excerpt(word)));
            }
        }
    }

    bool isRepeat(const WordPair& pair) const { return m_seen.value(pair.left).partner == pair.right; }

    PairList m_list;
    QHash<QString, Sighting> m_seen;
    int m_repeats = 0;
};

bool isAlone(const Csv::Row& row)
{
    return row.cells.size() == 1;
}

void skipTitles(Rows& rows, QStringList& notes)
{
    for (int i = 0; i < maxTitleRows && !rows.empty() && isAlone(rows.front()); ++i) {
        notes << PairList::tr("La ligne %1 (« %2 ») est prise pour un titre : elle est ignorée.")
                     .arg(rows.front().line)
                     .arg(excerpt(rows.front().cells[0].text));
        rows.erase(rows.begin());
    }
}

/// More than two columns are not ambiguous when the first row says that the others hold remarks or numbers.
bool dropAsideColumns(Rows& rows, QStringList& notes)
{
    if (rows.empty())
        return false;
    std::vector<Csv::Cell> asides = rows.front().cells;
    const auto cardColumns = std::erase_if(asides, [](const Csv::Cell& cell) { return !isAsideHeading(cell.text); });
    if (asides.empty() || cardColumns != 2)
        return false;

    QSet<int> columns;
    for (const Csv::Cell& aside : asides) {
        notes << PairList::tr("La colonne « %1 » est ignorée.").arg(excerpt(aside.text));
        columns << aside.column;
    }
    for (Csv::Row& row : rows)
        std::erase_if(row.cells, [&columns](const Csv::Cell& cell) { return columns.contains(cell.column); });
    std::erase_if(rows, [](const Csv::Row& row) { return row.cells.empty(); });
    return true;
}

/// In doubt the row is kept: a pair too many shows in the preview, a lost one does not.
void skipHeader(Rows& rows, QStringList& notes)
{
    const bool hadAsides = dropAsideColumns(rows, notes);
    if (rows.empty() || rows.front().cells.size() != 2)
        return;
    const Csv::Row& row = rows.front();
    const auto headings = std::ranges::count_if(row.cells, isHeading, &Csv::Cell::text);
    const auto note = [&](const QString& sentence) {
        notes << sentence.arg(row.line).arg(excerpt(row.cells[0].text), excerpt(row.cells[1].text));
    };
    if (headings == 2 || hadAsides) {
        note(PairList::tr("La ligne %1 (« %2 », « %3 ») est prise pour un en-tête : elle est ignorée. Si c’est une "
                          "paire, placez-la plus bas."));
        rows.erase(rows.begin());
    } else if (headings == 1) {
        note(PairList::tr("La ligne %1 (« %2 », « %3 ») est gardée comme paire. Si c’est un en-tête, retirez-la."));
    }
}

/// The first row says which two columns hold the pairs.
WordPair pairIn(const Csv::Row& row, const Csv::Row& first)
{
    if (isAlone(row))
        return {.left = row.cells[0].text};
    for (const Csv::Cell& cell : row.cells) {
        if (cell.column != first.cells[0].column && cell.column != first.cells[1].column) {
            throw Refusal(PairList::tr("ligne %1, « %2 » est dans une troisième colonne ; n’en gardez que deux, et "
                                       "mettez entre guillemets un mot qui contient le séparateur")
                              .arg(row.line)
                              .arg(excerpt(cell.text)));
        }
    }
    return {row.cells[0].text, row.cells[1].text};
}

} // namespace

PairList readPairList(const QByteArray& bytes)
{
    if (bytes.size() > PairList::maxMegabytes * Files::megabyte)
        throw Refusal(PairList::tr("la liste dépasse la limite de %1 Mo").arg(PairList::maxMegabytes));
    Csv csv = Csv::read(bytes);
    Rows& rows = csv.rows;
    if (!rows.empty() && std::ranges::all_of(rows, isAlone)) {
        throw Refusal(PairList::tr("la liste n’a qu’une colonne ; il en faut deux, séparées par un point-virgule, une "
                                   "virgule ou une tabulation"));
    }
    skipTitles(rows, csv.notes);
    skipHeader(rows, csv.notes);

    Collector collector(csv.notes);
    for (const Csv::Row& row : rows)
        collector.add(row.line, pairIn(row, rows.front()));
    return collector.finish();
}

PairList readPairListFile(const QString& path)
{
    return readPairList(Files::read(path, PairList::maxMegabytes));
}

PairList checkPairs(const std::vector<WordPair>& typed)
{
    Collector collector;
    int line = 0;
    for (const auto& [left, right] : typed) {
        ++line;
        const WordPair pair{cleanWord(left), cleanWord(right)};
        if (pair != WordPair{})
            collector.add(line, pair);
    }
    return collector.finish();
}

} // namespace recre::memory
