#include "app/pages/adults/WorkList.h"

#include "app/kit/theme/EmSizes.h"
#include "app/pages/adults/WorkForm.h"
#include "app/pages/profiles/ProfileDialog.h"
#include "core/games/Catalogue.h"

#include <QHeaderView>
#include <QScrollBar>

namespace recre {
namespace {

constexpr int pupilColumn = 0;
constexpr int statusColumn = 1;
constexpr int workColumn = 2;

} // namespace

WorkList::WorkList()
{
    setAccessibleName(tr("Qui a ce travail"));
    setHeaderLabels({tr("Prénom"), tr("État"), tr("Travail")});
    headerItem()->setTextAlignment(statusColumn, Qt::AlignCenter);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setSelectionMode(NoSelection);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionsMovable(false);
    setIconSide(this, 1.8);

    // The whole row ticks its box. A press on the box itself is not signalled, and Qt handles it.
    connect(this, &QTreeWidget::itemPressed, this, [this](const QTreeWidgetItem* row) { m_pressed = row; });
    connect(this, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* row) {
        if (std::exchange(m_pressed, nullptr) == row)
            row->setCheckState(pupilColumn, row->checkState(pupilColumn) == Qt::Checked ? Qt::Unchecked : Qt::Checked);
        setCurrentItem(row, pupilColumn);
    });
}

void WorkList::setPupils(const std::vector<Profile>& pupils, const std::map<ProfileId, WorkProgress>& progress)
{
    const std::vector<ProfileId> unticked = pupilsWith(Qt::Unchecked);
    const int scroll = verticalScrollBar()->value();
    const int current = currentIndex().row();
    clear();
    m_pupils.clear();
    m_pressed = nullptr;
    QList<QTreeWidgetItem*> rows;
    for (const Profile& pupil : pupils) {
        auto* row = rows.emplace_back(new QTreeWidgetItem(QStringList{pupil.name, tr("Pas de travail")}));
        row->setTextAlignment(statusColumn, Qt::AlignCenter);
        row->setIcon(pupilColumn, faceIcon(pupil));
        row->setCheckState(pupilColumn, std::ranges::count(unticked, pupil.id) > 0 ? Qt::Unchecked : Qt::Checked);
        if (progress.contains(pupil.id))
            describe(*row, progress.at(pupil.id));
        m_pupils.push_back(pupil.id);
    }
    addTopLevelItems(rows);
    setCurrentItem(topLevelItem(current));
    doItemsLayout();
    verticalScrollBar()->setValue(scroll);
}

std::vector<ProfileId> WorkList::pupilsWith(Qt::CheckState tick) const
{
    std::vector<ProfileId> found;
    for (int row = 0; row < topLevelItemCount(); ++row) {
        if (topLevelItem(row)->checkState(pupilColumn) == tick)
            found.push_back(m_pupils.at(row));
    }
    return found;
}

void WorkList::tickAll(bool isTicked)
{
    for (int row = 0; row < topLevelItemCount(); ++row)
        topLevelItem(row)->setCheckState(pupilColumn, isTicked ? Qt::Checked : Qt::Unchecked);
}

QSize WorkList::minimumSizeHint() const
{
    return {em(10), em(12)};
}

int WorkList::sizeHintForColumn(int column) const
{
    return QTreeWidget::sizeHintForColumn(column) + em(1);
}

QString WorkList::stateText(const WorkProgress& progress)
{
    constexpr std::array statuses{QT_TR_NOOP("Pas commencé"), QT_TR_NOOP("En cours"), QT_TR_NOOP("Fini")};
    constexpr std::array outcomes{QT_TR_NOOP("perdu"), QT_TR_NOOP("match nul"), QT_TR_NOOP("gagné")};
    QStringList parts{tr(statuses.at(static_cast<std::size_t>(progress.status)))};
    if (progress.status == WorkProgress::Status::UnderWay && progress.goal > 1)
        parts << QString("%1/%2").arg(progress.reached).arg(progress.goal);
    if (progress.result && progress.setup) {
        const auto& [outcome, score, stars] = progress.result->performance;
        parts << (score ? gameOf(*progress.setup).scoreText(*progress.setup, *score)
                        : tr(outcomes.at(static_cast<std::size_t>(outcome))));
        if (progress.result->assisted)
            parts << tr("avec aide");
    }
    return parts.join(" · ");
}

void WorkList::describe(QTreeWidgetItem& row, const WorkProgress& progress)
{
    constexpr std::array hues{Hue::Gold, Hue::Blue, Hue::Green};
    const QString state = stateText(progress);
    row.setText(statusColumn, state);
    row.setBackground(statusColumn, theme().tint(hues.at(static_cast<std::size_t>(progress.status))));

    const Work& work = progress.work;
    QStringList details{progress.setup ? progress.title : tr("Introuvable sur cet ordinateur")};
    if (work.activity != Work::Activity::Code)
        details << WorkForm::nameOf(work.activity);
    if (progress.shutsOtherGames())
        details << tr("jeux fermés");
    row.setText(workColumn, details.join(" · "));
    row.setData(pupilColumn, Qt::AccessibleDescriptionRole, state + ". " + row.text(workColumn));
}

} // namespace recre
