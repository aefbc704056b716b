#include "app/pages/welcome/WelcomePage.h"

#include "app/kit/services/AdultGuard.h"
#include "app/kit/services/ParticipantLabel.h"
#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/FullScreenButton.h"
#include "app/kit/widgets/Label.h"
#include "app/kit/widgets/Panel.h"
#include "app/kit/widgets/ScrollArea.h"
#include "app/pages/classroom/ClassListDialog.h"
#include "app/pages/profiles/FaceButton.h"
#include "core/play/Pictures.h"
#include "core/storage/ProfileTable.h"

#include <QCheckBox>
#include <QKeyEvent>
#include <QLineEdit>

namespace recre {

WelcomePage::WelcomePage(Services& services)
    : m_services(services), m_rowColumn(new QVBoxLayout), m_scroll(new ScrollArea(new QWidget)),
      m_problem(new Label(TextRole::Strong))
{
    auto* header = new QHBoxLayout;
    header->addWidget(new Label(TextRole::Figure, tr("Bienvenue dans Récré !")), 1);
    header->addWidget(new FullScreenButton);

    auto* panel = new Panel;
    panel->add<Label>(TextRole::Title, tr("Qui va jouer ?"));
    const bool hasPlayed = !readOrEmpty([&] { return services.storage.profiles().withoutPlaceholder(); }).empty();
    panel->add<Label>(TextRole::Quiet,
                      hasPlayed
                          ? tr("Le premier prénom garde les parties déjà jouées. Touchez une image pour en changer.")
                          : tr("Écrivez les prénoms. Touchez une image pour en changer."));
    panel->column()->addWidget(m_scroll, 1);
    panel->column()->addWidget(m_problem);
    m_problem->setObjectName("problem");
    m_problem->hide();
    m_scroll->widget()->setLayout(m_rowColumn);
    m_rowColumn->setContentsMargins({});
    m_rowColumn->addStretch();

    auto* content = new QWidget;
    setEms(content, &QWidget::setMaximumWidth, 50);
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->addLayout(header);
    column->addWidget(panel, 1);
    column->addLayout(createButtons());
    auto* margins = new QHBoxLayout(this);
    setMargins(margins, {1.4, 1.2, 1.4, 1.2});
    margins->addWidget(content);

    for (int row = 0; row < 3; ++row)
        addRow();
    setFocusProxy(m_rows.front().face);
}

void WelcomePage::keyPressEvent(QKeyEvent* event)
{
    // A field gets the focus only at the first letter, as its blinking cursor would keep waking the processor.
    if (event->text().isEmpty() || !event->text().front().isLetterOrNumber()) {
        Page::keyPressEvent(event);
        return;
    }
    const auto focused = std::ranges::find(m_rows, focusWidget(), &Row::face);
    QLineEdit* field = (focused != m_rows.end() ? *focused : m_rows.front()).name;
    field->setFocus();
    field->insert(event->text());
}

QLayout* WelcomePage::createButtons()
{
    auto* classList = new Button(tr("Liste de la classe…"));
    classList->onClick([this] {
        m_services.navigator.attempt(
            [this] { asAdult(m_services, this, [this] { (new ClassListDialog(m_services, window()))->open(); }); });
    });
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(classList);
    buttons->addStretch();
    buttons->addWidget((new Button(tr("Passer")))->onClick([this] { goBack(); }));
    buttons->addWidget((new Button(tr("Commencer")))->makeMain(Hue::Coral)->onClick([this] { start(); }));
    return buttons;
}

void WelcomePage::addRow()
{
    const std::size_t index = m_rows.size();
    const Row& row =
        m_rows.emplace_back(Row{new FaceButton(4.2), new QLineEdit, new QCheckBox(tr("Ne sait pas encore lire"))});
    row.name->setMaxLength(Profile::maxNameLength);
    row.name->setPlaceholderText(tr("Prénom"));
    row.name->setAccessibleName(tr("Prénom %1").arg(index + 1));
    setTextRole(row.name, TextRole::Heading);
    auto* line = new QHBoxLayout;
    m_rowColumn->insertLayout(static_cast<int>(index), line);
    line->addWidget(row.face);
    line->addWidget(row.name, 1);
    line->addWidget(row.isSmallChild);
    if (index > 0)
        setTabOrder(m_rows[index - 1].isSmallChild, row.face);
    setTabOrder(row.face, row.name);
    setTabOrder(row.name, row.isSmallChild);
    offerFace(index, index);

    connect(row.face, &Tile::clicked, this, [this, index] { offerFace(index, m_rows[index].picture + 1); });
    connect(row.name, &QLineEdit::returnPressed, this, [this, index] { onEnter(index); });
    connect(row.name, &QLineEdit::textChanged, this, [this, index] {
        m_problem->hide();
        if (index + 1 == m_rows.size() && m_rows.size() < Profiles::largestFamily)
            addRow();
    });
}

void WelcomePage::offerFace(std::size_t row, std::size_t first)
{
    std::size_t picture = first % allPictures().size();
    m_rows[row].picture = allPictures().size();
    while (std::ranges::count(m_rows, picture, &Row::picture) > 0)
        picture = (picture + 1) % allPictures().size();
    m_rows[row].picture = picture;
    // Profiles are numbered in a row, and their colours follow their numbers.
    const ProfileId id{static_cast<qint64>(m_services.profiles.current().id) + static_cast<qint64>(row)};
    m_rows[row].face->setFace(ParticipantLabel::of(Profile{id, {}, allPictures()[picture].id}).face);
    m_rows[row].face->setAccessibleName(tr("Image %1 : %2").arg(row + 1).arg(allPictures()[picture].name()));
}

void WelcomePage::onEnter(std::size_t row)
{
    if (m_rows[row].name->text().trimmed().isEmpty() || row + 1 == m_rows.size()) {
        start();
        return;
    }
    m_rows[row + 1].name->setFocus();
    m_scroll->ensureWidgetVisible(m_rows[row + 1].name);
}

void WelcomePage::start()
{
    try {
        createProfiles();
        goBack();
    } catch (const UserError& error) {
        m_problem->setProblem(error.sentence());
    }
}

void WelcomePage::createProfiles()
{
    Profiles& profiles = m_services.profiles;
    profiles.reload();
    QStringList taken;
    for (const Profile& profile : profiles.isUnnamed() ? std::vector<Profile>() : profiles.all())
        taken << profile.name;

    std::vector<Profile> typed;
    for (const Row& row : m_rows) {
        const QString name = storage::profiles::cleanName(row.name->text());
        if (name.isEmpty())
            continue;
        if (taken.contains(name, Qt::CaseInsensitive))
            throw UserError(tr("« %1 » est déjà pris : ajoutez une initiale").arg(name));
        taken << name;
        typed.push_back({profiles.current().id, name, allPictures()[row.picture].id,
                         row.isSmallChild->isChecked() ? Audience::SmallChild : Audience::Readers});
    }
    if (typed.empty())
        throw UserError(tr("écrivez un prénom, ou choisissez « Passer »"));

    std::vector<ProfileId> people;
    for (const bool takesDefault = profiles.isUnnamed(); const Profile& profile : typed) {
        if (takesDefault && people.empty()) {
            profiles.update(profile);
            people.push_back(profile.id);
        } else {
            people.push_back(profiles.add(profile.name, profile.avatar, profile.audience));
        }
    }
    profiles.setAttendance(Attendance(people));
}

} // namespace recre
