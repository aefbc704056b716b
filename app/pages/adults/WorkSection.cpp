#include "app/pages/adults/WorkSection.h"

#include "app/kit/widgets/Announcer.h"
#include "app/kit/widgets/Button.h"
#include "app/kit/widgets/Columns.h"
#include "app/kit/widgets/Label.h"
#include "app/pages/adults/WorkForm.h"
#include "app/pages/adults/WorkList.h"
#include "app/pages/sharing/ExchangeScheduler.h"
#include "core/classroom/SchoolClass.h"

#include <QCollator>

namespace recre {

WorkSection::WorkSection(ExchangeScheduler& exchanges, Services& services)
    : m_exchanges(exchanges), m_services(services), m_form(new WorkForm(decksFolder(services))),
      m_class(new Choice<QString>), m_list(new WorkList), m_summary(new Label(TextRole::Strong))
{
    const auto classes =
        readOrEmpty([&services] { return SchoolClass::all(services.dataFolder, services.storage.reader()); });
    for (const SchoolClass& schoolClass : classes)
        m_class->add(schoolClass.name, schoolClass.id);
    m_class->add(tr("Tous les profils"), {});

    QWidget* formSide = createFormSide();
    auto* columns = new Columns(createListSide(), formSide, Qt::LeftEdge, {19, 22});
    // Once the two sides are stacked, the page scrolls.
    columns->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    column()->addWidget(columns, 1);
    if (classes.empty())
        m_class->hide();
    connect(m_class, &QComboBox::currentIndexChanged, this,
            [this] { m_services.navigator.attempt([this] { refresh(); }); });
}

void WorkSection::refresh()
{
    const std::vector<Profile> pupils = listedPupils();
    std::vector<ProfileId> ids(pupils.size());
    std::ranges::transform(pupils, ids.begin(), &Profile::id);
    const std::map<ProfileId, WorkProgress> progress = WorkProgress::of(m_services.storage, ids);
    m_list->setPupils(pupils, progress);

    using enum WorkProgress::Status;
    const auto count = [&progress](WorkProgress::Status status) {
        return std::ranges::count_if(progress, [status](const auto& entry) { return entry.second.status == status; });
    };
    m_summary->setText(progress.empty() ? tr("Personne n’a de travail pour le moment.")
                                        : tr("Fini : %1 · En cours : %2 · Pas commencé : %3")
                                              .arg(count(Done))
                                              .arg(count(UnderWay))
                                              .arg(count(NotBegun)));
}

QWidget* WorkSection::createFormSide()
{
    auto* give = (new Button(tr("Donner ce travail")))->makeMain(Hue::Blue);
    give->setObjectName("giveWork");
    give->onClick([this] {
        changeTicked([this](const auto& pupils) { GivenWork::give(m_services.storage, pupils, m_form->work()); });
    });
    auto* takeBack = new Button(tr("Retirer leur travail"));
    takeBack->setObjectName("takeBackWork");
    takeBack->onClick(
        [this] { changeTicked([this](const auto& pupils) { GivenWork::takeBack(m_services.storage, pupils); }); });

    auto* side = new QWidget;
    auto* fields = new QVBoxLayout(side);
    fields->setContentsMargins({});
    fields->addWidget(m_form);
    fields->addWidget(give);
    fields->addWidget(takeBack);
    fields->addWidget(new Label(TextRole::Quiet, tr("Pour les prénoms cochés. Un nouveau travail remplace l’ancien.")));
    fields->addStretch();
    return side;
}

QWidget* WorkSection::createListSide()
{
    m_class->setAccessibleName(tr("Classe"));
    m_class->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout;
    row->addWidget(m_class, 1);
    row->addWidget((new Button(tr("Tous")))->onClick([this] { m_list->tickAll(true); }));
    row->addWidget((new Button(tr("Personne")))->onClick([this] { m_list->tickAll(false); }));
    row->addStretch();

    auto* side = new QWidget;
    auto* rows = new QVBoxLayout(side);
    rows->setContentsMargins({});
    rows->addLayout(row);
    rows->addWidget(m_summary);
    rows->addWidget(m_list, 1);
    return side;
}

void WorkSection::changeTicked(const std::function<void(const std::vector<ProfileId>&)>& change)
{
    try {
        const std::vector<ProfileId> pupils = m_list->pupilsWith(Qt::Checked);
        if (pupils.empty())
            throw UserError(tr("cochez d’abord au moins un prénom"));
        change(pupils);
        m_exchanges.request();
        refresh();
        showProblem({});
        announce(m_summary->text());
    } catch (const UserError& error) {
        showProblem(error.sentence());
    }
}

std::vector<Profile> WorkSection::listedPupils() const
{
    std::vector<Profile> pupils = m_services.storage.profiles().withoutPlaceholder();
    if (const QString id = m_class->value(); !id.isEmpty()) {
        const std::vector<SchoolClass> classes = SchoolClass::all(m_services.dataFolder, m_services.storage.reader());
        const auto chosen = std::ranges::find(classes, id, &SchoolClass::id);
        std::erase_if(pupils, [&](const Profile& pupil) {
            return chosen == classes.end() || std::ranges::count(chosen->pupils, pupil.id) == 0;
        });
    }
    std::ranges::stable_sort(pupils, QCollator(QLocale::French), &Profile::name);
    return pupils;
}

} // namespace recre
