#include "app/games/frontend/AdultsSection.h"

#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Button.h"
#include "app/kit/widgets/Label.h"

#include <QListWidget>

namespace recre {

AdultsSection::AdultsSection() : m_problem(add<Label>(TextRole::Strong))
{
    setMargins(column(), {0.9, 0.8, 0.9, 1});
    m_problem->setObjectName("problem");
    m_problem->hide();
}

void AdultsSection::showProblem(const QString& problem)
{
    m_problem->setProblem(problem);
}

void AdultsSection::addButtons(const std::vector<Button*>& buttons)
{
    auto* row = new QHBoxLayout;
    column()->addLayout(row);
    for (Button* button : buttons)
        row->addWidget(button);
    row->addStretch();
}

QListWidget* AdultsSection::addList(const QString& accessibleName)
{
    auto* list = add<QListWidget>();
    list->setAccessibleName(accessibleName);
    list->setWordWrap(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);

    setIconSide(list, 3);
    setSpacing(list, 0.15);
    column()->setStretchFactor(list, 1);
    return list;
}

} // namespace recre
