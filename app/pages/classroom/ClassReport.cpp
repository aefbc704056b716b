#include "app/pages/classroom/ClassReport.h"

#include "core/games/Catalogue.h"
#include "core/play/PlayClock.h"

namespace recre {
namespace {

QString attemptStatusText(AttemptStatus advance)
{
    const std::array words{ClassReport::tr("Terminé"), ClassReport::tr("En cours"), ClassReport::tr("Abandonné"),
                           ClassReport::tr("Pas commencé")};
    return words[static_cast<std::size_t>(advance)];
}

QString resultText(const Attempt& attempt, const std::optional<PairReview>& review, bool tablesDiffer)
{
    if (attempt.advance != AttemptStatus::Finished)
        return review ? ClassReport::tr("%n paires sur %1", nullptr, review->found).arg(review->dealt) : QString();
    const Setup& setup = attempt.record.setup;
    const auto& [outcome, score, stars] = attempt.performance;
    const std::array outcomes{ClassReport::tr("défaite"), ClassReport::tr("égalité"), ClassReport::tr("victoire")};
    QStringList parts;
    if (!score || setup.seatCount() > 1)
        parts << outcomes[static_cast<std::size_t>(outcome)];
    else if (review && tablesDiffer)
        parts << ClassReport::tr("%n paires en %1", nullptr, review->dealt).arg(gameOf(setup).scoreText(setup, *score));
    else
        parts << gameOf(setup).scoreText(setup, *score);
    if (attempt.record.assisted)
        parts << ClassReport::tr("avec aide");
    return parts.join(", ");
}

QString summaryOf(const ClassTable& table, bool isClass)
{
    QStringList counts;
    const auto add = [&](AttemptStatus advance, const auto& words) {
        if (const int pupils = table.count(advance); pupils > 0)
            counts << words(pupils);
    };
    add(AttemptStatus::Finished, [](int pupils) { return ClassReport::tr("%n ont terminé", nullptr, pupils); });
    add(AttemptStatus::UnderWay, [](int pupils) { return ClassReport::tr("%n sont en cours", nullptr, pupils); });
    add(AttemptStatus::GivenUp, [](int pupils) { return ClassReport::tr("%n ont abandonné", nullptr, pupils); });
    add(AttemptStatus::NotStarted,
        [](int pupils) { return ClassReport::tr("%n n’ont pas commencé", nullptr, pupils); });
    const auto count = static_cast<int>(table.pupils.size());
    QString summary = count == 0 ? ClassReport::tr("Personne n’a encore joué.")
                                 : (isClass ? ClassReport::tr("%n élèves : %1.", nullptr, count)
                                            : ClassReport::tr("%n joueurs : %1.", nullptr, count))
                                       .arg(counts.join(", "));
    if (table.unreadable > 0)
        summary += ' ' + ClassReport::tr("%n parties illisibles ne sont pas comptées.", nullptr, table.unreadable);
    return summary;
}

} // namespace

ClassReport ClassReport::of(const Assignment& assignment, const ClassTable& table, Wording wording)
{
    const bool isClass = wording == Wording::Class;
    const QString people = isClass ? tr("Élèves") : tr("Joueurs");
    ClassReport report{
        isClass ? tr("Tableau de la classe") : tr("Suivi de la famille"),
        assignment.title(),
        summaryOf(table, isClass),
        {people,
         {isClass ? tr("Élève") : tr("Joueur"), tr("État"), tr("Meilleure partie"), tr("Durée"), tr("Parties")}}};
    if (table.hasPairs) {
        report.pupils.headings << tr("Oublis");
        Listing missed{tr("Paires ratées après avoir vu les deux cartes"), {tr("Paire"), tr("Oublis"), people}};
        missed.rows.reserve(table.missed.size());
        for (const auto& [name, times, pupils] : table.missed)
            missed.rows.push_back({name, QString::number(times), QString::number(pupils)});
        report.missed = std::move(missed);
    }
    report.pupils.rows.reserve(table.pupils.size());
    for (const ClassTable::Pupil& pupil : table.pupils) {
        QStringList row{pupil.profile.name, attemptStatusText(pupil.advance())};
        if (const auto& best = pupil.best)
            row << resultText(*best, pupil.review, assignment.isDeck()) << clockText(best->record.playTime)
                << QString::number(pupil.games) << QString::number(pupil.misses);
        row.resize(report.pupils.headings.size());
        report.pupils.rows.push_back(row);
    }
    return report;
}

} // namespace recre
