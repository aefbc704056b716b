#include "core/storage/Csv.h"

#include "core/games/Catalogue.h"
#include "core/games/GameCode.h"
#include "core/storage/Packing.h"
#include "core/storage/ResultTable.h"

#include <QRegularExpression>

namespace recre::storage {
namespace {

bool looksLikeFormula(const QString& text)
{
    static const QRegularExpression start(R"(^(\s*[=+\-@#]|[\t\r]))");
    return start.match(text).hasMatch();
}

/// Whether a spreadsheet would convert the text to a value, as with 007, 1/2, 1e5, 12 %, 3 mai or VRAI.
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

/// The game and variant cells of each variant: their names, or their identifiers if the setup cannot be decoded.
std::map<VariantId, QStringList> variantCells(Connection& sql)
{
    std::map<VariantId, QStringList> cells;
    for (Rows rows = sql.run("SELECT id, game, key, sample, material FROM variants"); rows.next();) {
        const auto id = rows.id<VariantId>();
        QStringList names{rows.text(), rows.text()};
        if (const auto sample = unpackSetup(sql, PackedJson::take(rows)))
            names = {gameOf(*sample).title(), gameOf(*sample).variant(*sample).name};
        cells[id] = {Csv::textCell(names[0]), Csv::textCell(names[1])};
    }
    return cells;
}

/// The players' names, by replay id and then by seat.
std::map<qint64, std::map<int, QString>> participantsByReplay(Connection& sql)
{
    std::map<qint64, std::map<int, QString>> tables;
    const QString guest = Csv::tr("Invité");
    const QString computer = Csv::tr("Ordinateur (%1)");
    for (Rows rows = sql.run(
             "SELECT replay, seat, player, name FROM seats LEFT JOIN profiles ON id = profile AND deleted_on IS NULL");
         rows.next();) {
        std::map<int, QString>& participants = tables[rows.bigInteger()];
        const int seat = rows.integer();
        const auto level = playerFromId(rows.text()).value_or(SeatType{}).bot;
        const QString name = rows.text();
        participants[seat] = level ? computer.arg(botLevelName(*level)) : name.isEmpty() ? guest : name;
    }
    return tables;
}

QString opponentsCell(const std::map<int, QString>& participants, int ownSeat)
{
    QStringList names;
    for (const auto& [seat, name] : participants) {
        if (seat != ownSeat)
            names << name;
    }
    return names.isEmpty() ? QString() : Csv::textCell(names.join(", "));
}

/// Makes the game code cells. Most games differ from an earlier game only by their seed, so each setup is decoded once.
class CodeCells {
public:
    /// The columns that take() reads. The first is a cache key: the saved game's JSON from its setup onwards, without
    /// the seed. The variant would not do as a key, as it does not fix every option.
    static constexpr auto columns =
        R"(replace(substr(record, instr(record, '"setup":')), '"seed":"' || seed || '"', ''), material, seed)";

    explicit CodeCells(Connection& sql) : m_sql(sql) {}

    QString take(Rows& rows, qint64 replay)
    {
        const auto [known, isNew] = m_codes.try_emplace({rows.text(), rows.optionalId<MaterialId>()});
        const std::uint64_t seed = rows.text().toULongLong();
        if (isNew)
            known->second = codeOf(replay);
        return known->second ? GameCode::withSeed(*known->second, seed).value_or(QString()) : QString();
    }

private:
    std::optional<QString> codeOf(qint64 replay)
    {
        Rows rows = m_sql.run("SELECT record, material FROM replays WHERE id = ?", {replay});
        auto setup = rows.next() ? unpackSetupOfRecord(m_sql, PackedJson::take(rows)) : std::nullopt;
        if (!setup)
            return std::nullopt;
        setup->seed = 0;
        return GameCode::write(*setup);
    }

    Connection& m_sql;
    std::map<std::pair<QString, std::optional<MaterialId>>, std::optional<QString>> m_codes;
};

} // namespace

QByteArray Csv::write(Connection& sql)
{
    QByteArray csv = heading({tr("Date"), tr("Profil"), tr("Jeu"), tr("Variante"), tr("Gagnée"), tr("Score"),
                              tr("Étoiles"), tr("Durée"), tr("Avec aide"), tr("Adversaires"), tr("Code")});
    const auto flagCell = [yes = tr("oui"), no = tr("non")](bool flag) { return flag ? yes : no; };
    std::map<VariantId, QStringList> variants = variantCells(sql);
    auto tables = participantsByReplay(sql);
    CodeCells codes(sql);
    Rows rows = sql.run(QString("SELECT name, variant, replay, seat, %1, %2 FROM results "
                                "CROSS JOIN profiles ON profiles.id = profile LEFT JOIN replays ON replays.id = replay "
                                "WHERE deleted_on IS NULL ORDER BY finished_at, results.id")
                            .arg(CodeCells::columns, results::columns));
    while (rows.next()) {
        const QString name = rows.text();
        const QStringList& variant = variants[rows.id<VariantId>()];
        const qint64 replay = rows.bigInteger();
        const std::map<int, QString>& participants = tables[replay];
        const int seat = rows.integer();
        const QString code = codes.take(rows, replay);
        const Result result = results::take(rows);
        const auto& [outcome, score, stars] = result.performance;
        csv +=
            line({result.finishedAt.toLocalTime().toString(u"dd/MM/yyyy HH:mm:ss"), textCell(name), variant.value(0),
                  variant.value(1), flagCell(outcome == Outcome::Won), numberCell(score), numberCell(stars),
                  durationCell(result.playTime), flagCell(result.assisted), opponentsCell(participants, seat), code});
    }
    return csv;
}

QString Csv::textCell(const QString& text)
{
    // Commas are quoted too, because some spreadsheets split at both commas and semicolons.
    static const QRegularExpression special(R"([;,"\t\r\n])");
    QString cell = looksLikeFormula(text) || looksLikeValue(text) ? '\'' + text : text;
    return cell.contains(special) ? '"' + cell.replace('"', R"("")") + '"' : cell;
}

} // namespace recre::storage
