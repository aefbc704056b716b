#include "app/pages/tournament/TournamentPodium.h"

#include "app/kit/theme/Appearance.h"
#include "app/kit/theme/Awards.h"
#include "app/pages/tournament/Scoreboard.h"

#include <QLocale>

namespace recre {

void TournamentPodium::present(const Tournament& tournament, Profiles& profiles)
{
    m_labels = ParticipantLabel::allOf(tournament.participants(), profiles);
    m_placings = tournament.placings();
    setAccessibleName(Scoreboard::sentenceOf(m_placings, m_labels));
    update();
}

void TournamentPodium::reveal()
{
    m_rise.start(std::chrono::seconds(1));
}

QString TournamentPodium::verdict() const
{
    QStringList winners;
    for (const Placing& placing : m_placings) {
        if (placing.place == 1)
            winners << m_labels[placing.entrant].name;
    }
    if (winners.size() == std::ssize(m_placings))
        return tr("Tout le monde à égalité !");
    return (winners.size() == 1 ? tr("%1 gagne le tournoi !") : tr("%1 gagnent le tournoi !"))
        .arg(QLocale().createSeparatedList(winners));
}

QString TournamentPodium::tieBreak() const
{
    const auto tie = std::ranges::adjacent_find(m_placings, {}, &Placing::points);
    if (tie == m_placings.end())
        return {};
    QStringList sharing;
    for (const Placing& placing : m_placings) {
        if (placing.place == tie->place)
            sharing << m_labels[placing.entrant].name;
    }
    if (sharing.size() > 1)
        return tr("%1 ont autant de points et de victoires : la place est partagée.")
            .arg(QLocale().createSeparatedList(sharing));

    QStringList behind;
    for (auto other = tie + 1; other != m_placings.end() && other->points == tie->points; ++other)
        behind << m_labels[other->entrant].name;
    return tr("À égalité de points, %1 passe devant %2 avec plus de victoires.")
        .arg(sharing.front(), QLocale().createSeparatedList(behind));
}

void TournamentPodium::paintEvent(QPaintEvent* /*event*/)
{
    if (m_placings.empty())
        return;
    QPainter painter(this);
    const auto count = static_cast<qreal>(m_placings.size());
    const qreal pitch = std::min(width() / count, height() * 0.58);
    for (int rank = 0; const Placing& placing : m_placings) {
        // The winner stands between the second and the third.
        const int column = rank < 2 ? 1 - rank : rank;
        paintStep(painter,
                  QRectF((width() - count * pitch) / 2 + column * pitch, 0, pitch, height())
                      .adjusted(pitch * 0.03, 0, -pitch * 0.03, 0),
                  placing);
        ++rank;
    }
}

void TournamentPodium::paintStep(QPainter& painter, const QRectF& column, const Placing& placing) const
{
    const ParticipantLabel& label = m_labels[placing.entrant];
    const qreal side = std::min(column.width() * 0.86, column.height() * 0.36);
    const qreal line =
        std::clamp(std::min(column.width() * 0.22, column.height() * 0.11), qreal(em(1.15)), qreal(em(3)));
    const qreal least = line * 2.15;
    const qreal most = std::clamp(column.height() - side * 1.32, least, least + side * 1.2);
    const qreal rise = easeOut(std::min(1.0, m_rise.value() / 0.7));
    QRectF step = column;
    step.setTop(column.bottom() - least - (most - least) * rise * std::max(0, 4 - placing.place) / 3);
    fillRounded(painter, step, std::min(line * 0.45, panelRadius()), metalOf(placing.place));

    const QRectF words = step.adjusted(line * 0.15, line * 0.15, -line * 0.15, line * 1.15 - step.height());
    paintShortened(painter, words, QString::number(placing.place) + " · " + label.name, inkOnMetal());
    paintHeadline(painter, shrunk(words.translated(0, line * 0.88), line * 0.12),
                  tr("%n points", nullptr, placing.points), inkOnMetal());

    const QRectF face = centredSquare({step.center().x(), step.top() - side * 0.54}, side);
    label.face(painter, face);
    if (placing.place == 1 && m_rise.value() > 0.7)
        paintCrown(painter, face, (m_rise.value() - 0.7) / 0.3);
}

} // namespace recre
