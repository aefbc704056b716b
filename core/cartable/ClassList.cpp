#include "core/cartable/ClassList.h"

#include "core/play/Files.h"
#include "core/play/FreeName.h"
#include "core/play/Pictures.h"
#include "core/play/UserError.h"
#include "core/sheets/CleanWord.h"
#include "core/sheets/SheetReader.h"
#include "core/storage/ProfileTable.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <algorithm>

namespace recre::cartable {
namespace {

using sheets::Sheet;

QRegularExpression wholeCell(const QString& pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(QString(R"((%1)\s*:?)").arg(pattern)),
                              QRegularExpression::CaseInsensitiveOption |
                                  QRegularExpression::UseUnicodePropertiesOption);
}

/// The name columns of a header row: first name, then family name. Empty if the row is not a header.
QList<int> nameColumns(const Sheet::Row& row)
{
    static const QString ofPupil = R"((\s(de\sl['’]|des\s|d['’])?[ée]l[èe]ves?)?)";
    static const std::array headings{
        wholeCell(R"(pr[ée]noms?(\s1|\susuel)?)" + ofPupil + R"(|(first|given)\s?names?)"),
        wholeCell(R"(noms?(\sde\sfamille)?)" + ofPupil + R"(|(last\s?|family\s?|sur)?names?)"),
        wholeCell(R"([ée]l[èe]ves?|pupils?|students?|noms?\W+(et\s)?pr[ée]noms?|pr[ée]noms?\W+(et\s)?noms?)")};
    QList<int> columns;
    for (const QRegularExpression& heading : headings) {
        const auto cell =
            std::ranges::find_if(row.cells, [&heading](const QString& text) { return text.contains(heading); });
        if (cell != row.cells.end() && (columns.isEmpty() || &heading != &headings.back()))
            columns << cell.key();
    }
    return columns;
}

bool hasLetter(const QString& text)
{
    static const QRegularExpression letter(R"(\p{L})");
    return text.contains(letter);
}

/// The first two columns that hold words, rather than numbers or dates.
QList<int> wordColumns(const std::vector<Sheet::Row>& rows)
{
    QMap<int, int> words;
    for (const Sheet::Row& row : rows) {
        for (const auto& [column, text] : row.cells.asKeyValueRange())
            words[column] += hasLetter(text) ? 1 : 0;
    }
    QList<int> columns = words.keys();
    columns.removeIf([&words](int column) { return words[column] == 0; });
    return columns.mid(0, 2);
}

/// Whether every cell is a separate name, as in one or more lines like « Léa, Tom, Zoé ».
bool isEnumeration(const Sheet& sheet)
{
    const auto isLong = [](const Sheet::Row& row) {
        return row.cells.size() > 2 && std::ranges::all_of(row.cells, hasLetter);
    };
    return sheet.rows.size() == 1 || (sheet.form.separator == "," && std::ranges::any_of(sheet.rows, isLong));
}

/// Fits a name to a profile. In a name that is too long, the last words are reduced to their initials.
QString profileName(const QString& name)
{
    constexpr int longestRead = 200;
    QStringList words = name.left(longestRead).split(' ');
    for (auto word = words.size() - 1; word > 0 && words.join(' ').size() > Profile::maxNameLength; --word) {
        if (words[word].size() > 2 && words[word].front().isLetter())
            words[word] = words[word].first(1) + '.';
    }
    return storage::profiles::cleanName(words.join(' '));
}

void addName(ClassList& list, QString name, int line)
{
    static const QRegularExpression bullet(R"(\A(\d+\s*[.)/-]?|[-–—•*])\s*(?=\p{L}))");
    name = cleanWord(name).remove(bullet);
    if (!hasLetter(name)) {
        list.notes << ClassList::tr("La ligne %1 n’a pas de nom : elle est ignorée.").arg(line);
        return;
    }
    if (list.names.size() == ClassList::maxNames)
        throw UserError(ClassList::tr("la liste dépasse la limite de %1 noms").arg(ClassList::maxNames));
    if (list.names.contains(name, Qt::CaseInsensitive))
        list.notes
            << ClassList::tr("« %1 » revient dans la liste : ce sera un autre profil, numéroté.").arg(excerpt(name));
    list.names << name;
    if (const QString cut = profileName(name); cut != name)
        list.notes << ClassList::tr("« %1 » est trop long, et devient « %2 ».").arg(excerpt(name, 60), cut);
}

void addColumns(ClassList& list, const std::vector<Sheet::Row>& rows, const QList<int>& columns)
{
    QStringList numbers;
    for (const int column : columns)
        numbers << QString::number(column + 1);
    if (std::ranges::any_of(rows, [](const Sheet::Row& row) { return row.cells.size() > 1; }) && !columns.isEmpty()) {
        list.notes
            << (columns.size() == 1
                    ? ClassList::tr("Les noms sont lus dans la colonne %1.").arg(numbers[0])
                    : ClassList::tr("Les noms sont lus dans les colonnes %1 et %2.").arg(numbers[0], numbers[1]));
    }
    for (const Sheet::Row& row : rows) {
        QStringList parts;
        for (const int column : columns)
            parts << row.cells.value(column);
        addName(list, parts.join(' '), row.line);
    }
}

} // namespace

ClassList ClassList::read(const QByteArray& bytes)
{
    const Sheet sheet = sheets::readSheet(bytes, {.encoding = Files::encodingOf(bytes)});
    ClassList list{.notes = sheet.notes};
    if (sheet.form.encoding == Files::legacyEncoding)
        list.notes << tr("Le fichier est lu en Windows-1252 : corrigez ici les accents qui seraient faux.");
    // A title may stand above the header.
    const auto top = sheet.rows.begin() + std::min<qsizetype>(std::ssize(sheet.rows), 5);
    const auto header =
        std::find_if(sheet.rows.begin(), top, [](const Sheet::Row& row) { return !nameColumns(row).isEmpty(); });
    if (header != top) {
        list.notes << tr("Les noms commencent après l’en-tête de la ligne %1.").arg(header->line);
        addColumns(list, {header + 1, sheet.rows.end()}, nameColumns(*header));
    } else if (isEnumeration(sheet)) {
        for (const auto& [line, cells] : sheet.rows) {
            for (const QString& cell : cells)
                addName(list, cell, line);
        }
    } else {
        addColumns(list, sheet.rows, wordColumns(sheet.rows));
    }
    if (list.names.isEmpty())
        throw UserError(tr("la liste ne contient aucun nom"));
    return list;
}

Cartable ClassList::profiles() const
{
    QStringList sorted;
    for (const QString& name : names)
        sorted << name.toCaseFolded().replace(u'’', '\'');
    const QStringList folded = sorted;
    sorted.sort();

    QStringList taken;
    Cartable cartable;
    cartable.players.people.reserve(names.size());
    for (qsizetype i = 0; i < names.size(); ++i) {
        // Two pupils with the same name are told apart by their order in the list.
        const qsizetype rank = sorted.indexOf(folded[i]) + folded.first(i).count(folded[i]);
        const QString text = QString::number(rank) + '\n' + sorted.join('\n');
        const QByteArray hash = QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256);
        // Skip the first pictures, which existing profiles are likely to use. Thirty others remain.
        constexpr int spared = 6;
        const Picture& picture = allPictures()[(rank + spared) % Picture::count];
        taken << freeName(profileName(names[i]), taken, Profile::maxNameLength, Qt::CaseInsensitive);
        cartable.players.people.push_back(
            {.identities = {QString(hash.left(16).toHex())}, .name = taken.back(), .avatar = picture.id});
    }
    return cartable;
}

} // namespace recre::cartable
