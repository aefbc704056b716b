#include "app/pages/classroom/ClassTableView.h"

#include "app/kit/services/ParticipantLabel.h"
#include "app/kit/theme/EmSizes.h"
#include "app/kit/theme/Painting.h"
#include "app/pages/classroom/StateMark.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QHeaderView>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTableView>

namespace recre {
namespace {

void fillStripe(QPainter& painter, const QRect& rect, int row)
{
    painter.fillRect(rect, row % 2 == 0 ? mix(theme().card, theme().text, 0.04) : theme().card);
}

void paintElidedLine(QPainter& painter, const QRect& rect, const QString& text, const QFont& font, const QColor& colour,
                     Qt::Alignment alignment = Qt::AlignCenter)
{
    const PainterScope scope(painter);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(rect, static_cast<int>(alignment),
                     QFontMetrics(font).elidedText(text, Qt::ElideRight, rect.width()));
}

QFont questionFont()
{
    return boardFont(em(0.85));
}

/// The width of the longest text of a header, by its number of characters. Measuring each would be slow.
int longestWidth(const QAbstractItemModel& model, Qt::Orientation orientation, const QFont& font)
{
    QString longest;
    const int count = orientation == Qt::Vertical ? model.rowCount() : model.columnCount();
    for (int section = 0; section < count; ++section) {
        if (const QString text = model.headerData(section, orientation).toString(); text.size() > longest.size())
            longest = text;
    }
    return QFontMetrics(font).horizontalAdvance(longest);
}

/// A header whose sections are painted by a function. Its thickness must be fixed, as it measures none of them.
class PaintedHeader : public QHeaderView {
public:
    using Painting = std::function<void(QPainter& painter, const QRect& rect, int section)>;

    PaintedHeader(Qt::Orientation orientation, Painting painting)
        : QHeaderView(orientation), m_painting(std::move(painting))
    {
        setSectionResizeMode(Fixed);
        setMinimumSectionSize(1);
    }

    QSize sizeHint() const override { return minimumSize(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(viewport());
        const QRect room = viewport()->rect();
        painter.fillRect(room, theme().card);
        for (int section = logicalIndexAt(0); section >= 0 && section < count(); ++section) {
            const int start = sectionViewportPosition(section);
            const QRect rect = orientation() == Qt::Horizontal ? QRect(start, 0, sectionSize(section), room.height())
                                                               : QRect(0, start, room.width(), sectionSize(section));
            if (!rect.intersects(room))
                break;
            m_painting(painter, rect, section);
        }
    }

private:
    Painting m_painting;
};

/// A table with no frame, grid or corner, whose cells cannot be edited.
class BareTable : public QTableView {
public:
    BareTable()
    {
        setFrameShape(NoFrame);
        setShowGrid(false);
        setEditTriggers(NoEditTriggers);
        setSelectionMode(SingleSelection);
        setTabKeyNavigation(false);
        setHorizontalScrollMode(ScrollPerPixel);
        setVerticalScrollMode(ScrollPerPixel);
        // Two tables side by side then have the same height, and so the same range to scroll.
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        setCornerButtonEnabled(false);
        if (auto* corner = findChild<QAbstractButton*>())
            corner->setMask(QRect(-1, -1, 1, 1));
    }
};

class StateMarkDelegate : public QStyledItemDelegate {
public:
    StateMarkDelegate(const ClassTableModel& model, QObject* parent) : QStyledItemDelegate(parent), m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        fillStripe(*painter, option.rect, index.row());
        const PairState state = m_model.table().stateOf(index.row(), m_model.pairAt(index.column()));
        const int height = option.rect.height() * 3 / 4;
        QRect mark(0, 0, std::min(height * 13 / 10, option.rect.width() - em(0.6)), height);
        mark.moveCenter(option.rect.center());
        paintCached(*painter, mark, "state" + QString::number(static_cast<int>(state)),
                    [state](QPainter& cache, const QRectF& rect) { paintStateMark(cache, rect, state); });
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_HasFocus))
            strokeRounded(*painter, shrunk(mark, -em(0.25)), em(0.6), theme().focus, em(0.16));
    }

private:
    const ClassTableModel& m_model;
};

class TotalDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const bool isCount = index.column() == 0;
        fillStripe(*painter, option.rect, index.row());
        paintFittedText(*painter, option.rect, index.data().toString(),
                        isCount ? fontFor(TextRole::Strong) : boardFont(em(0.85), QFont::Normal),
                        isCount ? theme().text : theme().quiet);
    }
};

} // namespace

ClassTableView::ClassTableView(ClassTableModel& model) : m_model(model), m_marks(new BareTable), m_totals(new BareTable)
{
    m_marks->setVerticalHeader(new PaintedHeader(Qt::Vertical, std::bind_front(&ClassTableView::paintPupil, this)));
    m_marks->setHorizontalHeader(
        new PaintedHeader(Qt::Horizontal, std::bind_front(&ClassTableView::paintQuestion, this)));
    m_marks->setModel(&model);
    m_marks->setItemDelegate(new StateMarkDelegate(model, this));
    m_marks->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_marks->setAccessibleName(tr("Ce que chacun sait"));

    auto* totals = new ClassTotalsModel(model, this);
    m_totals->setHorizontalHeader(
        new PaintedHeader(Qt::Horizontal, [totals](QPainter& painter, const QRect& rect, int column) {
            paintElidedLine(painter, rect, totals->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString(),
                            questionFont(), theme().quiet);
        }));
    m_totals->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_totals->verticalHeader()->setMinimumSectionSize(1);
    m_totals->verticalHeader()->hide();
    m_totals->setModel(totals);
    m_totals->setItemDelegate(new TotalDelegate(this));
    m_totals->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_totals->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    // The style would paint a square where the two scroll bars meet.
    m_totals->setCornerWidget(new QWidget);
    m_totals->setFocusPolicy(Qt::NoFocus);
    m_totals->setAccessibleName(tr("Totaux"));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(m_marks, 1);
    row->addWidget(m_totals);
    // As the last child, the model is deleted after the tables that read it.
    model.setParent(this);
    setFocusProxy(m_marks);
    setEms(this, &QWidget::setMinimumHeight, 11);

    connect(m_marks->verticalScrollBar(), &QScrollBar::valueChanged, m_totals->verticalScrollBar(),
            &QScrollBar::setValue);
    connect(m_totals->verticalScrollBar(), &QScrollBar::valueChanged, m_marks->verticalScrollBar(),
            &QScrollBar::setValue);
    connect(m_marks->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& cell) {
        if (cell.isValid())
            emit cellChosen(cell.row(), m_model.pairAt(cell.column()));
    });
    connect(&model, &QAbstractItemModel::modelReset, this, &ClassTableView::fitSections);
    followEm(this, [this] { fitSections(); });
}

void ClassTableView::fitSections()
{
    const int rowHeight = targetEm(2.3);
    const int totalsWidth =
        em(m_model.columnCount() < 100 ? 8 : 10) + m_totals->verticalScrollBar()->sizeHint().width();
    const int namesWidth = std::min(
        longestWidth(m_model, Qt::Vertical, fontFor(TextRole::Strong)) + rowHeight + em(1.5), width() * 3 / 10);
    const int questionWidth = longestWidth(m_model, Qt::Horizontal, questionFont()) + em(0.4);
    const int widest = em(7);
    const int room = width() - namesWidth - totalsWidth;
    const int columnWidth =
        std::max({room / std::max(1, m_model.columnCount()), std::min(questionWidth, widest), targetEm(2.4)});

    m_totals->setFixedWidth(totalsWidth);
    m_marks->verticalHeader()->setFixedWidth(namesWidth + std::max(0, room - columnWidth * m_model.columnCount()));
    m_marks->horizontalHeader()->setDefaultSectionSize(columnWidth);
    for (const QTableView* table : {m_marks, m_totals}) {
        table->verticalHeader()->setDefaultSectionSize(rowHeight);
        table->horizontalHeader()->setFixedHeight(em(questionWidth > widest ? 3.6 : 1.8));
        emit table->horizontalHeader()->geometriesChanged();
    }
}

void ClassTableView::paintPupil(QPainter& painter, const QRect& rect, int row) const
{
    const ParticipantLabel pupil = ParticipantLabel::of(m_model.table().pupils.at(row).profile);
    const int margin = em(0.2);
    fillStripe(painter, rect, row);
    paintCached(painter, shrunk(QRect(rect.topLeft(), QSize(rect.height(), rect.height())), margin), pupil.face.key(),
                pupil.face);
    paintElidedLine(painter, rect.adjusted(rect.height() + margin, 0, -margin, 0), pupil.name,
                    fontFor(TextRole::Strong), theme().text, Qt::AlignLeft | Qt::AlignVCenter);
}

void ClassTableView::paintQuestion(QPainter& painter, const QRect& rect, int column) const
{
    const bool isMissed = m_model.isMostMissed(column);
    QFont font = questionFont();
    font.setUnderline(isMissed);
    // What three lines cannot hold at a readable size is cut short. The line under the table gives all of it.
    const QString text = QFontMetrics(font).elidedText(
        m_model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString(), Qt::ElideRight, rect.width() * 5 / 2);
    paintFittedText(painter, shrunk(rect, em(0.1)), text, font, isMissed ? theme().accent(Hue::Coral) : theme().quiet);
}

} // namespace recre
