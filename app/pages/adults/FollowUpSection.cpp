#include "app/pages/adults/FollowUpSection.h"

#include "app/kit/paper/PrintPreview.h"
#include "app/kit/services/ParticipantLabel.h"
#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Announcer.h"
#include "app/kit/widgets/Button.h"
#include "app/kit/widgets/Label.h"
#include "app/pages/classroom/ClassPrintout.h"
#include "core/play/UserError.h"

#include "app/kit/widgets/Dialog.h"
#include "core/play/Files.h"
#include <QBoxLayout>
#include <QFileInfo>
#include <QHeaderView>
#include <QLineEdit>
#include <QStyledItemDelegate>
#include <QTableWidget>

namespace recre {
namespace {

class PaddedCellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(em(0.5), em(0.3));
    }
};

QTableWidget* createListing()
{
    auto* table = new QTableWidget;
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setTabKeyNavigation(false);
    table->setShowGrid(false);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->horizontalHeader()->setHighlightSections(false);
    table->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->verticalHeader()->hide();
    table->setItemDelegate(new PaddedCellDelegate(table));
    // A long pair is wrapped to the width that its column gets.
    QObject::connect(table->horizontalHeader(), &QHeaderView::sectionResized, table, &QTableView::resizeRowsToContents,
                     Qt::QueuedConnection);
    setIconSide(table, 1.5);
    return table;
}

void fillListing(QTableWidget& table, const ClassReport::Listing& listing)
{
    table.setAccessibleName(listing.title);
    table.setRowCount(0);
    table.setColumnCount(static_cast<int>(listing.headings.size()));
    table.setHorizontalHeaderLabels(listing.headings);
    table.setRowCount(static_cast<int>(listing.rows.size()));
    // Otherwise each cell would have every row measured again.
    const QSignalBlocker silence(table.model());
    for (int row = 0; row < table.rowCount(); ++row) {
        for (int column = 0; column < table.columnCount(); ++column)
            table.setItem(row, column, new QTableWidgetItem(listing.rows[row][column]));
    }
}

void decoratePupils(QTableWidget& view, const ClassTable& table)
{
    constexpr std::array hues{Hue::Green, Hue::Blue, Hue::Coral, Hue::Gold};
    const QSignalBlocker silence(view.model());
    for (int row = 0; const ClassTable::Pupil& pupil : table.pupils) {
        view.item(row, 0)->setIcon(drawnIcon(ParticipantLabel::of(pupil.profile).face));
        view.item(row++, 1)->setBackground(theme().tint(hues[static_cast<std::size_t>(pupil.advance())]));
    }
}

} // namespace

FollowUpSection::FollowUpSection(Services& services)
    : m_services(services), m_class(new Choice<std::optional<std::vector<ProfileId>>>),
      m_assignments(new Choice<Assignment>), m_code(new QLineEdit), m_summary(new Label(TextRole::Strong)),
      m_pupils(createListing()), m_pairs(new QWidget), m_pairsTitle(new Label(TextRole::Quiet)),
      m_missed(createListing())
{
    auto* pairs = new QVBoxLayout(m_pairs);
    pairs->setContentsMargins({});
    pairs->addWidget(m_pairsTitle);
    pairs->addWidget(m_missed, 1);
    auto* tables = new QHBoxLayout;
    tables->addWidget(m_pupils, 7);
    tables->addWidget(m_pairs, 3);
    m_pupils->horizontalHeader()->setStretchLastSection(true);
    column()->addLayout(createQuestion());
    column()->addWidget(m_summary);
    column()->addLayout(tables, 1);

    for (QTableWidget* table : {m_pupils, m_missed})
        table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);

    auto* print = new Button(tr("Imprimer…"), Glyph::Printer);
    print->onClick([this] {
        auto* preview = new PrintPreview(m_report.title, window());
        preview->present(printoutOf(m_report, m_services.sessions.today()), m_report.summary);
        preview->open();
    });
    addButtons({print, (new Button(tr("Exporter pour un tableur…")))->onClick([this] { exportResults(); })});
    for (const QComboBox* box : std::array<QComboBox*, 2>{m_class, m_assignments})
        connect(box, &QComboBox::currentIndexChanged, this, &FollowUpSection::present);
    connect(m_code, &QLineEdit::returnPressed, this, &FollowUpSection::lookUpCode);
}

void FollowUpSection::refresh()
{
    // Later calls only read the results again, so that the choices stay as they are.
    if (m_class->count() == 0) {
        const QSignalBlocker silentClass(m_class);
        const QSignalBlocker silentAssignments(m_assignments);
        const std::vector<SchoolClass> classes = SchoolClass::all(m_services.dataFolder, m_services.storage.reader());
        for (const Assignment& assignment : Assignment::likeliest(m_services.storage, decksFolder(m_services)))
            m_assignments->add(assignment.title(), assignment);
        for (const SchoolClass& schoolClass : classes)
            m_class->add(schoolClass.name, schoolClass.pupils);
        m_class->add(tr("Tous les profils"), std::nullopt);
        m_class->setHidden(classes.empty());
    }
    present();
}

QLayout* FollowUpSection::createQuestion()
{
    m_assignments->setAccessibleName(tr("Code ou paquet"));
    m_assignments->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_code->setAccessibleName(tr("Un autre code"));
    m_code->setPlaceholderText(m_code->accessibleName());
    m_code->setMaxLength(60);
    m_class->setAccessibleName(tr("Classe"));
    m_class->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout;
    row->addWidget(m_class, 2);
    row->addWidget(m_assignments, 5);
    row->addWidget(m_code, 2);
    row->addWidget((new Button(tr("Voir")))->onClick([this] { lookUpCode(); }));
    return row;
}

void FollowUpSection::lookUpCode()
{
    try {
        const Assignment assignment = Assignment::ofCode(m_code->text());
        {
            const QSignalBlocker silence(m_assignments);
            m_assignments->setValue(assignment);
            if (m_assignments->value() != assignment)
                m_assignments->add(assignment.title(), assignment)->setValue(assignment);
        }
        m_code->clear();
        present();
    } catch (const UserError& error) {
        showProblem(error.sentence());
    }
}

void FollowUpSection::exportResults()
{
    const FileRequest request{FileRequest::Kind::Save, tr("Exporter les résultats"), tr("Tableaux CSV (*.csv)"),
                              tr("resultats.csv")};
    askForFile(request, this, [this](const QString& path) {
        try {
            Files::write(path, m_services.storage.results().csv());
            m_services.navigator.say(tr("Les résultats sont enregistrés dans « %1 ».").arg(QFileInfo(path).fileName()),
                                     Tone::News);
        } catch (const UserError& error) {
            m_services.navigator.say(error.saving(path).sentence(), Tone::Failure);
        }
    });
}

void FollowUpSection::present()
{
    if (m_class->count() == 0)
        return;
    const Assignment assignment = m_assignments->value();
    ClassTable table;
    try {
        table = ClassTable::of(assignment, m_services.storage, m_class->value());
    } catch (const ReadError& error) {
        m_report = {.summary = error.sentence()};
        m_summary->setText(m_report.summary);
        announce(m_report.summary);
        m_pupils->setRowCount(0);
        m_pairs->hide();
        return;
    }
    m_report = ClassReport::of(
        assignment, table, m_services.profiles.isClass() ? ClassReport::Wording::Class : ClassReport::Wording::Family);
    showProblem({});
    m_summary->setText(m_report.summary);
    announce(m_report.summary);
    fillListing(*m_pupils, m_report.pupils);
    decoratePupils(*m_pupils, table);
    m_pairs->setVisible(m_report.missed && !m_report.missed->rows.empty());
    if (const auto& missed = m_report.missed) {
        m_pairsTitle->setText(missed->title);
        fillListing(*m_missed, *missed);
        m_missed->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    }
    for (QTableWidget* view : {m_pupils, m_missed})
        view->doItemsLayout();
}

} // namespace recre
