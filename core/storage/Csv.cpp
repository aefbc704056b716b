#include "core/storage/Csv.h"

#include "core/games/Catalogue.h"
#include "core/games/GameCode.h"
#include "core/storage/FinishedGames.h"
#include "core/storage/Packing.h"
#include "core/storage/Standings.h"

#include <QRegularExpression>

namespace recre::storage {
namespace {

bool looksLikeFormula(const QString& text)
{
    static const QRegularExpression start(R"(^(\s*[=+\-@#]|[\t\r]))");
    return start.match(text).hasMatch();
}

/// Such as 007, 1/2, 1e5, 12 %, 3 mai or VRAI.
bool looksLikeValue(const QString& text)
{
    static const QRegularExpression value(
        R"(^\s*(vrai|faux|true|false)\s*$|^(?=.*\d)([\d\s.,:/%€$()+\-]|(?<=\d)e|[ap]m|)"
        R"(janv(ier)?|f[ée]vr?(ier)?|mars|avr(il)?|mai|juin|juil(let)?|ao[uû]t|)"
        R"((sept|nov|d[ée]c)(embre)?|oct(obre)?)+$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return value.match(text).hasMatch();
}

QString numberCell(std::optional<int> number)
{
    return number ? QString::number(*number) : QString();
}

QString durationCell(std::chrono::milliseconds time)
{
    const qint64 seconds = std::chrono::round<std::chrono::seconds>(time).count();
    return QString::asprintf("%02lld:%02lld:%02lld", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

QByteArray line(const QStringList& cells)
{
    return cells.join(';').toUtf8() + "\r\n";
}

/// The cells of the game and of the variant. One that cannot be named keeps its identifiers.
std::map<VariantId, QStringList> variantCells(Connection& sql)
{
    std::map<VariantId, QStringList> cells;
    for (Rows rows = sql.run("SELECT id, game, key, sample, material FROM variants"); rows.next();) {
        const auto id = rows.id<VariantId>();
        QStringList names{rows.text(), rows.text()};
        if (const auto sample = unpackSetup(sql, Packed::take(rows)))
            names = {gameOf(*sample).title(), gameOf(*sample).variant(*sample).name};
        cells[id] = {Csv::textCell(names[0]), Csv::textCell(names[1])};
    }
    return cells;
}

/// The names, by seat.
std::map<qint64, std::map<int, QString>> sittersByReplay(Connection& sql)
{
    std::map<qint64, std::map<int, QString>> tables;
    const QString guest = Csv::tr("Invité");
    const QString computer = Csv::tr("Ordinateur (%1)");
    for (Rows rows = sql.run(
             "SELECT replay, seat, player, name FROM seats LEFT JOIN profiles ON id = profile AND deleted_on IS NULL");
         rows.next();) {
        std::map<int, QString>& sitters = tables[rows.bigInteger()];
        const int seat = rows.integer();
        const auto level = playerFromId(rows.text()).value_or(Player{}).bot;
        const QString name = rows.text();
        sitters[seat] = level ? computer.arg(botLevelName(*level)) : name.isEmpty() ? guest : name;
    }
    return tables;
}

QString opponentsCell(const std::map<int, QString>& sitters, int ownSeat)
{
    QStringList names;
    for (const auto& [seat, name] : sitters) {
        if (seat != ownSeat)
            names << name;
    }
    return names.isEmpty() ? QString() : Csv::textCell(names.join(", "));
}

/// From the game itself, as a variant does not fix every option.
QString codeCell(Connection& sql, const Packed& record)
{
    const auto setup = unpackSetupOfRecord(sql, record);
    return setup ? GameCode::write(*setup).value_or(QString()) : QString();
}

} // namespace

QByteArray Csv::write(Connection& sql)
{
    QByteArray csv =
        "\xEF\xBB\xBF" + line({tr("Date"), tr("Profil"), tr("Jeu"), tr("Variante"), tr("Gagnée"), tr("Score"),
                               tr("Étoiles"), tr("Durée"), tr("Avec aide"), tr("Adversaires"), tr("Code")});
    const auto flagCell = [yes = tr("oui"), no = tr("non")](bool flag) { return flag ? yes : no; };
    std::map<VariantId, QStringList> variants = variantCells(sql);
    auto tables = sittersByReplay(sql);
    Rows rows = sql.run(QString("SELECT name, variant, replay, seat, record, material, %1 FROM results "
                                "JOIN profiles ON profiles.id = profile LEFT JOIN replays ON replays.id = replay "
                                "WHERE deleted_on IS NULL ORDER BY finished_at, results.id")
                            .arg(results::columns));
    while (rows.next()) {
        const QString name = rows.text();
        const QStringList& variant = variants[rows.id<VariantId>()];
        const std::map<int, QString>& sitters = tables[rows.bigInteger()];
        const int seat = rows.integer();
        const QString code = codeCell(sql, Packed::take(rows));
        const Result result = results::take(rows);
        const auto& [outcome, score, stars] = result.performance;
        csv += line({result.finishedAt.toString(u"dd/MM/yyyy HH:mm:ss"), textCell(name), variant.value(0),
                     variant.value(1), flagCell(outcome == Outcome::Won), numberCell(score), numberCell(stars),
                     durationCell(result.playTime), flagCell(result.assisted), opponentsCell(sitters, seat), code});
    }
    return csv;
}

QString Csv::textCell(const QString& text)
{
    // A comma is quoted too, for the spreadsheets that split at both separators.
    static const QRegularExpression special(R"([;,"\t\r\n])");
    QString cell = looksLikeFormula(text) || looksLikeValue(text) ? '\'' + text : text;
    return cell.contains(special) ? '"' + cell.replace('"', R"("")") + '"' : cell;
}

} // namespace recre::storage
