#include "app/pages/family/ChallengeTab.h"

#include "app/kit/theme/Awards.h"
#include "app/kit/widgets/Canvas.h"
#include "app/kit/widgets/EqualPanes.h"
#include "app/kit/widgets/Panel.h"
#include "app/pages/family/Pager.h"
#include "app/pages/family/RankingTable.h"
#include "core/games/Catalogue.h"
#include "core/play/Capital.h"

namespace recre {
namespace {

constexpr int weekLength = 7;

/// Paints a month's calendar, with weeks from Monday to Sunday and a star on each day won.
void paintMonth(QPainter& painter, const QRectF& rect, QDate first, QDate today, const std::vector<QDate>& won)
{
    const int blanks = first.dayOfWeek() - 1;
    const int rows = 1 + (blanks + first.daysInMonth() + weekLength - 1) / weekLength;
    const QSizeF pitch(rect.width() / weekLength, rect.height() / rows);
    const qreal side = std::min(pitch.width(), pitch.height());
    const auto boxAt = [&](int index) {
        const int row = index / weekLength;
        return centredSquare(
            rect.topLeft() + QPointF((index % weekLength + 0.5) * pitch.width(), (row + 0.5) * pitch.height()), side);
    };
    const QFont font = boardFont(std::max<qreal>(em(0.75), side * 0.3));
    for (int weekday = 0; weekday < weekLength; ++weekday)
        paintFittedText(painter, boxAt(weekday), QLocale().dayName(weekday + 1, QLocale::NarrowFormat), font,
                        theme().quiet);
    for (QDate day = first; day.month() == first.month(); day = day.addDays(1)) {
        const QRectF box = boxAt(weekLength + blanks + day.day() - 1);
        const bool isWon = std::ranges::binary_search(won, day);
        if (day == today)
            strokeRounded(painter, box, side * 0.22, theme().focus, em(0.16));
        if (isWon)
            paintStar(painter, box.translated(0, -side * 0.04), theme().star);
        paintFittedText(painter, box, QString::number(day.day()), font,
                        isWon         ? inkOnMetal()
                        : day > today ? theme().quiet
                                      : theme().text);
    }
}

} // namespace

ChallengeTab::ChallengeTab(Services& services)
    : m_services(services), m_table(new RankingTable(services)),
      m_nobody(new Label(TextRole::Quiet, tr("Personne ne l’a encore relevé."))),
      m_play((new Button(tr("Relever le défi"), Glyph::Play))->makeMain(Hue::Indigo)),
      m_months(new Pager(tr("Mois précédent"), tr("Mois suivant"))), m_calendar((new Canvas({}))->makeElastic()),
      m_streak(new Label(TextRole::Strong))
{
    auto* today = new Panel;
    today->add<Label>(TextRole::Title, tr("Aujourd’hui"));
    today->column()->addWidget(m_nobody);
    today->column()->addWidget(m_table, 1);
    today->column()->addWidget(m_play);
    auto* month = new Panel;
    month->column()->addWidget(m_months);
    month->column()->addWidget(m_calendar, 1);
    month->column()->addWidget(m_streak);
    m_streak->setAlignment(Qt::AlignCenter);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(new EqualPanes(today, month));

    m_play->onClick([&services] { services.navigator.openChallenge(); });
    connect(m_months, &Pager::turned, this, &ChallengeTab::showMonth);
}

void ChallengeTab::present(const Profile& profile)
{
    const QDate today = m_services.sessions.today();
    m_table->clear();
    const bool showsOthers = m_services.preferences.settings().showsRankings;
    const bool isTried = showsOthers && m_table->append(dailyChallenge(today).setup);
    const bool isTriedSmall =
        showsOthers && m_table->append(dailyChallenge(today, Audience::SmallChild).setup, tr("Le défi des petits"));
    m_nobody->setHidden(isTried || isTriedSmall || !showsOthers);

    m_won = m_services.storage.results().challengesWon(profile.id);
    const Streak streak = Streak::of(m_won, today);
    m_play->setVisible(profile.id == m_services.profiles.current().id && !streak.includesToday);
    QString text = streak.days > 0 ? tr("%1 : %n jours de suite.", nullptr, streak.days).arg(profile.name)
                                   : tr("Chaque défi réussi laisse une étoile ici.");
    if (streak.longest > std::max(1, streak.days))
        text += ' ' + tr("Meilleure série : %n jours.", nullptr, streak.longest);
    m_streak->setText(text);
    showMonth(0);
}

void ChallengeTab::showMonth(int age)
{
    const QDate today = m_services.sessions.today();
    const QDate first = today.addDays(1 - today.day()).addMonths(-age);
    const QString month = locale().toString(first, "MMMM yyyy");
    m_months->present(withCapital(month), age, !m_won.empty() && m_won.front() < first);
    const auto count = std::ranges::lower_bound(m_won, first.addMonths(1)) - std::ranges::lower_bound(m_won, first);
    m_calendar->setAccessibleName(tr("%n défis réussis", nullptr, static_cast<int>(count)));
    m_calendar->setDrawing([this, first, today](QPainter& painter, const QRectF& rect) {
        paintMonth(painter, rect, first, today, m_won);
    });
}

} // namespace recre
