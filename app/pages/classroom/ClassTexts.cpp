#include "app/pages/classroom/ClassTexts.h"

#include "core/classroom/ProgressCsv.h"

namespace recre {
namespace {

QString dayAndMonth(QDate day)
{
    return QLocale().toString(day, u"d MMM").replace(' ', QChar::Nbsp);
}

} // namespace

QString ClassTexts::subject(const AskedDeck& subject)
{
    return subject.way == quiz::Way::Forward ? subject.deck.name() : tr("%1, à l’envers").arg(subject.deck.name());
}

QString ClassTexts::summary(const ClassTable& table)
{
    if (std::ranges::none_of(table.pupils, [](const auto& pupil) { return pupil.knowledge.rounds > 0; }))
        return table.day.isValid() ? tr("Ce jour-là, personne n’avait encore fini de quiz sur ce paquet.")
                                   : tr("Personne n’a encore fini de quiz sur ce paquet.");
    QStringList missed;
    for (const int pair : table.mostMissed())
        missed << table.pairs[pair].question + QChar(QChar::Nbsp) + QString("(%1)").arg(table.pairs[pair].missedBy);
    return missed.isEmpty() ? tr("Aucune paire n’est à revoir.")
                            : tr("Le plus souvent à revoir : %1.").arg(missed.join(", "));
}

QString ClassTexts::heading(const ClassTable::Pair& pair)
{
    const bool hasLetters = std::ranges::any_of(pair.question, [](QChar sign) { return sign.isLetter(); });
    return hasLetters ? pair.question : pair.question.simplified().remove(' ');
}

QStringList ClassTexts::totalHeadings()
{
    return {tr("Sues"), tr("Le")};
}

QStringList ClassTexts::totals(const ClassTable& table, int pupil)
{
    const ClassTable::Pupil& row = table.pupils[pupil];
    if (row.knowledge.rounds == 0)
        return {"–", tr("jamais")};
    return {QString("%1/%2").arg(row.known).arg(table.pairCount()), dayAndMonth(row.knowledge.lastPlayed)};
}

QString ClassTexts::pupil(const ClassTable& table, int pupil)
{
    const ClassTable::Pupil& row = table.pupils[pupil];
    if (row.knowledge.rounds == 0)
        return row.profile.name + ", " + tr("jamais");
    return row.profile.name + ", " +
           tr("%n paires sues sur %1, le %2", nullptr, row.known)
               .arg(table.pairCount())
               .arg(longDate(row.knowledge.lastPlayed));
}

QString ClassTexts::cell(const ClassTable& table, int pupil, int pair)
{
    return tr("%1, %2 : %3.")
        .arg(table.pupils[pupil].profile.name, table.pairs[pair].question, pairStateName(table.stateOf(pupil, pair)));
}

QString ClassTexts::given(const quiz::FirstTry& firstTry)
{
    const QString text = firstTry.given.isEmpty() ? tr("pas de réponse") : tr("« %1 »").arg(firstTry.given);
    return firstTry.wasHinted ? tr("%1 avec un indice").arg(text) : text;
}

QString ClassTexts::answers(const ClassTable::Pair& pair, const std::vector<DatedTry>& tries)
{
    QStringList dated;
    for (const auto& [finishedAt, firstTry] : tries)
        dated << tr("%1 (%2)").arg(given(firstTry), dayAndMonth(finishedAt.toLocalTime().date()));
    const QString expected = tr("Attendu : « %1 ».").arg(pair.answer);
    return dated.isEmpty() ? expected : expected + ' ' + tr("Répondu : %1.").arg(dated.join(", "));
}

} // namespace recre
