#include "app/pages/game/EndTexts.h"

namespace recre {

QString EndTexts::nextStar(int stars) const
{
    const GameModel& model = m_presenter.model();
    const StarScale scale = model.starScale().value();
    if (stars == 3)
        return {};
    StarScale unaided = scale;
    unaided.isCapped = false;
    if (stars > 0 && unaided.reachableStars() > stars)
        return tr("Sans aide, ce score vaudrait %n étoiles.", nullptr, unaided.reachableStars());
    const int next = stars == 2 || scale.forTwo == scale.forThree ? 3 : 2;
    const QString atMost = scale.isCapped ? tr("Pour %n étoiles : %1 au plus, sans aide.", nullptr, next)
                                          : tr("Pour %n étoiles : %1 au plus.", nullptr, next);
    const QString atLeast = scale.isCapped ? tr("Pour %n étoiles : %1 au moins, sans aide.", nullptr, next)
                                           : tr("Pour %n étoiles : %1 au moins.", nullptr, next);
    return (scale.ranking == Ranking::LowestWins ? atMost : atLeast)
        .arg(model.game().scoreText(model.setup(), scale.limitFor(next)));
}

QString EndTexts::series() const
{
    const GameSession& session = m_presenter.session();
    const Series& series = session.series();
    QStringList wins;
    int games = series.draws;
    for (const Participant& participant : session.participants()) {
        wins << QString::number(series.winsOf(participant));
        games += series.winsOf(participant);
    }
    QStringList parts;
    if (!m_presenter.texts().status().seats.front().counters.empty())
        parts << tr("Série : %1").arg(wins.join("\u00A0–\u00A0"));
    if (series.draws > 0)
        parts << tr("%n matchs nuls", nullptr, series.draws);
    return games > 1 ? parts.join(", ") : QString();
}

QString EndTexts::streak() const
{
    const GameSession& session = m_presenter.session();
    const QDate day = session.model().setup().challengeDay;
    if (!day.isValid() || !session.summary().value().performance.isWin())
        return {};
    const int days = readOrEmpty([&] { return m_services.storage.results().streak(session.profile(), day); }).days;
    return days > 1 ? tr("%n jours de suite !", nullptr, days) : QString();
}

QString EndTexts::record() const
{
    const GameSummary& summary = m_presenter.session().summary().value();
    const GameModel& model = m_presenter.model();
    if (summary.hadEnded)
        return tr("Seul le premier résultat compte.");
    if (m_presenter.session().isDealKnown() && summary.performance.score)
        return tr("Entraînement : cette partie ne compte pas pour le record.");
    if (m_presenter.session().isStored() && model.record().assisted && summary.performance.score)
        return tr("Partie aidée : pas de record.");
    if (!summary.previousBest)
        return summary.setsRecord ? tr("Premier record établi !") : QString();

    QString record = model.game().scoreText(model.setup(), summary.previousBest->performance.score.value_or(0));
    if (const auto holder = m_services.profiles.find(summary.previousBest->profile);
        holder && m_services.profiles.all().size() > 1 && m_services.preferences.settings().showsRankings)
        record += " (" + holder->name + ')';
    if (summary.setsRecord)
        return tr("Nouveau record ! L’ancien : %1").arg(record);
    // Of two equal scores, the quicker holds the record.
    if (summary.equalsRecord && model.record().playTime < summary.previousBest->playTime)
        return tr("Record égalé, et en moins de temps !");
    return (summary.equalsRecord ? tr("Record égalé : %1") : tr("Record : %1")).arg(record);
}

} // namespace recre
