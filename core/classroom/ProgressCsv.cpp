#include "core/classroom/ProgressCsv.h"

#include "core/classroom/ClassTable.h"
#include "core/decks/Photos.h"
#include "core/storage/Csv.h"
#include "core/storage/ProfileTable.h"

#include <QCollator>
#include <QRegularExpression>

namespace recre {
namespace {

/// A whole number such as 56 is left as it is, since a spreadsheet shows it unchanged.
QString cardCell(const QString& text)
{
    static const QRegularExpression wholeNumber(R"(\A(0|[1-9][0-9]{0,8})\z)");
    return wholeNumber.match(text).hasMatch() ? text : storage::Csv::textCell(text);
}

void appendProgress(QByteArray& csv, const ClassTable& table)
{
    using storage::Csv;
    const QString deck = Csv::textCell(table.subject.deck.name());
    const QString way =
        table.subject.way == quiz::Way::Forward ? ProgressCsv::tr("à l’endroit") : ProgressCsv::tr("à l’envers");
    QStringList cards;
    for (const ClassTable::Pair& pair : table.pairs)
        cards << cardCell(pair.question) + ';' + cardCell(pair.answer);
    for (const ClassTable::Pupil& pupil : table.pupils) {
        const QString name = Csv::textCell(pupil.profile.name);
        for (const auto& [pair, known] : pupil.knowledge.pairs)
            csv += Csv::line({name, deck, cards.at(pair), pairStateName(known.state()), way,
                              known.lastAsked().toString(u"dd/MM/yyyy")});
    }
}

} // namespace

QByteArray ProgressCsv::write(const QString& dataFolder, const storage::DatabaseReader& database)
{
    QByteArray csv;
    database([&](storage::Connection& sql) {
        csv = storage::Csv::heading(
            {tr("Profil"), tr("Paquet"), tr("Question"), tr("Réponse"), tr("État"), tr("Sens"), tr("Date")});
        std::vector<AskedDeck> subjects =
            withPresentDecks(KnowledgeRepository::subjects(sql), decksFolderIn(dataFolder));
        std::ranges::stable_sort(subjects, {}, &AskedDeck::way);
        QCollator alphabet(QLocale::French);
        alphabet.setNumericMode(true);
        std::ranges::stable_sort(subjects, alphabet, [](const AskedDeck& subject) { return subject.deck.name(); });
        const std::vector<Profile> profiles = storage::profiles::all(sql);
        for (const AskedDeck& subject : subjects)
            appendProgress(csv, ClassTable::of(subject, profiles, KnowledgeRepository::read(sql, subject)));
    });
    return csv;
}

QString pairStateName(PairState state)
{
    constexpr std::array names{
        QT_TRANSLATE_NOOP("ProgressCsv", "pas encore vue"), QT_TRANSLATE_NOOP("ProgressCsv", "à revoir"),
        QT_TRANSLATE_NOOP("ProgressCsv", "en bonne voie"), QT_TRANSLATE_NOOP("ProgressCsv", "sue")};
    return ProgressCsv::tr(names.at(static_cast<std::size_t>(state)));
}

} // namespace recre
