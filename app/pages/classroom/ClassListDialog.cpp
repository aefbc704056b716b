#include "app/pages/classroom/ClassListDialog.h"

#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Button.h"
#include "app/kit/widgets/Clipboard.h"
#include "app/kit/widgets/Label.h"
#include "app/pages/cartable/ContentsTree.h"
#include "app/pages/cartable/DialogHelpers.h"
#include "core/decks/Deck.h"
#include "core/play/Files.h"
#include "core/revisions/ProfileItems.h"
#include "core/sheets/SheetReader.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace recre {
namespace {

std::unique_ptr<ItemIndex> readIndex(Services& services)
{
    std::unique_ptr<ItemIndex> index;
    services.storage.reader()(
        [&](storage::Connection& sql) { index = std::make_unique<ItemIndex>(sql, services.dataFolder); });
    return index;
}

/// A text field that hands a pasted table to `pasteTable`: in its plain text, each cell may be on a line of its own.
class NamesEdit : public QPlainTextEdit {
public:
    explicit NamesEdit(std::function<void(const QByteArray&)> pasteTable) : m_pasteTable(std::move(pasteTable)) {}

protected:
    void insertFromMimeData(const QMimeData* source) override
    {
        if (const QByteArray page = richListIn(*source); page.isEmpty())
            QPlainTextEdit::insertFromMimeData(source);
        else
            m_pasteTable(page);
    }

private:
    std::function<void(const QByteArray&)> m_pasteTable;
};

} // namespace

ClassListDialog::ClassListDialog(Services& services, QWidget* window)
    : Dialog(tr("Liste de la classe"), tr("Enregistrer"), window), m_services(services), m_index(readIndex(services)),
      m_class(new Choice<QString>), m_className(new QLineEdit), m_sheet(new ComboBox),
      m_text(new NamesEdit([this](const QByteArray& page) { load(page); })),
      m_tree(new ContentsTree(tr("Ce que la liste change"))), m_swap(new QCheckBox(tr("Inverser prénoms et noms"))),
      m_reading(new Label(TextRole::Quiet))
{
    m_text->setAccessibleName(tr("Noms des élèves"));
    m_text->setPlaceholderText(tr("Collez ou écrivez les noms, un par ligne, ou ouvrez la liste de l’école."));
    m_text->setTabChangesFocus(true);
    setEms(m_text, &QWidget::setMinimumHeight, 5);
    m_sheet->setAccessibleName(tr("Feuille"));
    m_sheet->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_sheet->hide();
    m_tree->setRootIsDecorated(false);
    setEms(m_tree, &QTreeView::setIndentation, 0.5);
    auto* lists = new QHBoxLayout;
    auto* names = new QVBoxLayout;
    names->addWidget(m_sheet);
    names->addWidget(m_text, 1);
    lists->addLayout(names, 1);
    lists->addWidget(m_tree, 2);
    content()->addLayout(createClassRow());
    content()->addLayout(lists, 1);
    content()->addWidget(m_swap);
    content()->addWidget(m_reading);

    auto* open = new Button(tr("Ouvrir une liste…"));
    open->onClick([this] {
        askForFile({.title = tr("Ouvrir une liste de noms"),
                    .filter = tr("Listes (%1);;Tous les fichiers (*)").arg("*." + sheets::listSuffixes().join(" *."))},
                   this, [this](const QString& path) { openFile(path); });
    });
    buttons()->addButton(open, QDialogButtonBox::ResetRole);
    connect(m_text, &QPlainTextEdit::textChanged, this, &ClassListDialog::refresh);
    connect(m_sheet, &QComboBox::activated, this, [this](int sheet) {
        m_text->selectAll();
        load(m_fileBytes, sheet);
    });
    connect(m_swap, &QCheckBox::toggled, this, &ClassListDialog::refresh);
    refresh();
    m_text->setFocus();
    resize(QSize(em(59), em(44)).boundedTo(window->window()->size() - QSize(em(2), em(2))));
}

void ClassListDialog::accept()
{
    try {
        const ClassList list = readList();
        QString outcome;
        ItemIndex::update(
            m_services.storage,
            [&](ItemIndex& index) {
                Enrolment enrolment(index, list, options());
                outcome = enrolment.outcome();
                enrolment.apply();
            },
            m_services.sessions.today());
        m_services.profiles.reloadAfterRemovals();
        m_services.profiles.endTurn();
        m_services.navigator.showChanges();
        m_services.navigator.say(outcome, Tone::News);
        Dialog::accept();
    } catch (const UserError& error) {
        showProblem(error.sentence());
    }
}

QLayout* ClassListDialog::createClassRow()
{
    m_class->setAccessibleName(tr("Classe"));
    m_class->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_class->add(tr("Nouvelle classe"), {});
    for (const SchoolClass& schoolClass : SchoolClass::all(*m_index))
        m_class->add(schoolClass.name, schoolClass.id);
    connect(m_class, &QComboBox::activated, this, [this] {
        m_isClassChosen = true;
        refresh();
    });
    m_className->setAccessibleName(tr("Nom de la classe"));
    m_className->setMaxLength(Deck::maxWordLength);
    auto* name = new Label(TextRole::Body, tr("Nom"));
    name->setBuddy(m_className);
    name->setWordWrap(false);
    auto* row = new QHBoxLayout;
    row->addWidget(m_class, 1);
    row->addWidget(name);
    row->addWidget(m_className, 1);
    return row;
}

void ClassListDialog::openFile(const QString& path)
{
    try {
        const QByteArray bytes = Files::read(path, sheets::Workbook::maxMegabytes);
        const ClassList list = ClassList::read(bytes);
        m_text->selectAll();
        insert(list, bytes);
        m_text->moveCursor(QTextCursor::Start);
    } catch (const UserError& error) {
        showProblem(error.opening(path).sentence());
    }
}

void ClassListDialog::load(const QByteArray& bytes, std::optional<int> sheet)
{
    try {
        insert(ClassList::read(bytes, sheet), bytes);
    } catch (const UserError& error) {
        m_sheet->setCurrentIndex(m_file.sheet);
        showProblem(error.sentence());
    }
}

void ClassListDialog::insert(const ClassList& list, const QByteArray& bytes)
{
    m_file = list;
    m_fileBytes = bytes;
    m_sheet->clear();
    m_sheet->addItems(list.sheetNames);
    m_sheet->setCurrentIndex(list.sheet);
    m_sheet->setVisible(list.sheetNames.size() > 1);
    // The text changes through the cursor, so that the user can undo the change.
    m_text->insertPlainText(list.fullNames().join('\n'));
}

ClassList ClassListDialog::readList() const
{
    ClassList list = ClassList::read(m_text->toPlainText().toUtf8());
    bool isFromFile = false;
    for (ClassList::Pupil& pupil : list.pupils) {
        const auto listed = std::ranges::find(m_file.pupils, pupil.name.full(),
                                              [](const ClassList::Pupil& other) { return other.name.full(); });
        if (listed != m_file.pupils.end()) {
            pupil = *listed;
            isFromFile = true;
        }
    }
    if (isFromFile) {
        list.className = m_file.className;
        (list.notes = m_file.notes + list.notes).removeDuplicates();
    }
    if (m_swap->isChecked())
        list.swapGuessedNames();
    return list;
}

Enrolment::Options ClassListDialog::options() const
{
    Enrolment::Options options{.classId = m_class->value(), .className = m_className->text()};
    for (const auto& [pupil, decision] : m_decisions) {
        if (decision.leaves)
            options.leavers.insert(pupil);
        if (!decision.respeltAs.isEmpty())
            options.respelt[pupil] = decision.respeltAs;
    }
    return options;
}

void ClassListDialog::refresh()
{
    showProblem({});
    m_tree->clear();
    m_lineGroups.clear();
    try {
        m_list = readList();
    } catch (const UserError&) {
        // The error is shown by accept(), not while the list is being typed.
        m_list.reset();
    }
    m_swap->setVisible(m_list && m_list->isOrderGuessed());
    m_reading->setOptionalText(m_list ? withNotes({}, m_list->notes) : QString());
    if (!m_list) {
        m_className->setPlaceholderText(m_className->accessibleName());
        return;
    }
    const Enrolment enrolment(*m_index, *m_list,
                              {.classId = m_isClassChosen ? std::optional(m_class->value()) : std::nullopt});
    m_class->setValue(enrolment.classId());
    m_className->setPlaceholderText(enrolment.className());
    showMissing(enrolment);
    showLines();
}

void ClassListDialog::showMissing(const Enrolment& enrolment)
{
    std::vector<ContentsTree::Line> lines;
    for (const LocalItem* pupil : enrolment.missing())
        lines.push_back({Enrolment::fullNameOf(*pupil), {}, ProfileItems::profileOf(*pupil).avatar});
    const QTreeWidgetItem* group = m_tree->addGroup(tr("Absents de la liste"), lines);
    const auto earlier = std::exchange(m_decisions, {});
    for (int line = 0; const LocalItem* pupil : enrolment.missing()) {
        auto* choice = new Choice<Decision>;
        choice->setAccessibleName(lines[line].name);
        choice->add(tr("reste dans la classe"), {})->add(tr("retirer partout"), {.leaves = true});
        for (const Enrolment::Line& newcomer : enrolment.lines()) {
            if (newcomer.pupil == nullptr && enrolment.lines().size() > 1)
                choice->add(tr("c’est %1").arg(newcomer.name.full()), {.respeltAs = newcomer.name.key()});
        }
        const ProfileId profile = pupil->profile();
        if (earlier.contains(profile))
            choice->setValue(earlier.at(profile));
        m_decisions[profile] = choice->value();
        connect(choice, &QComboBox::currentIndexChanged, this, [this, choice, profile] {
            m_decisions[profile] = choice->value();
            showLines();
        });
        m_tree->setItemWidget(group->child(line++), 1, choice);
    }
}

void ClassListDialog::showLines()
{
    qDeleteAll(std::exchange(m_lineGroups, {}));
    const Enrolment enrolment(*m_index, m_list.value(), options());
    std::vector<ContentsTree::Line> arriving;
    std::vector<ContentsTree::Line> staying;
    for (const Enrolment::Line& line : enrolment.lines()) {
        const QString avatar = line.stays() ? ProfileItems::profileOf(*line.pupil).avatar : QString();
        (line.stays() ? staying : arriving).push_back({line.name.given, line.name.family, avatar});
    }
    m_lineGroups = {m_tree->addGroup(tr("À ajouter"), arriving), m_tree->addGroup(tr("Déjà là"), staying)};
}

} // namespace recre
