#include "app/games/memory/decks/PairTable.h"

#include "app/kit/theme/EmSizes.h"
#include "app/kit/theme/Painting.h"
#include "app/kit/widgets/Button.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QStyledItemDelegate>

namespace recre::memory {
namespace {

constexpr int listRole = Qt::UserRole;

/// Shows why a row is marked. Stores each keystroke, so that Escape loses nothing, and leaves to the table the keys
/// that concern other cells.
class WordDelegate : public QStyledItemDelegate {
public:
    explicit WordDelegate(QAbstractItemView* view) : QStyledItemDelegate(view), m_view(view) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QString cause = index.data(Qt::AccessibleDescriptionRole).toString();
        QStyleOptionViewItem word = option;
        if (!cause.isEmpty()) {
            const PainterScope scope(*painter);
            QFont font = fontFor(TextRole::Quiet);
            font.setItalic(true);
            const QFontMetrics metrics(font);
            const int room = index.data().toString().isEmpty() ? option.rect.width() : option.rect.width() * 2 / 3;
            const QString shown = metrics.elidedText(cause, Qt::ElideRight, room - em(0.8));
            word.rect.setRight(option.rect.right() - metrics.horizontalAdvance(shown) - em(0.8));
            painter->fillRect(option.rect, index.data(Qt::BackgroundRole).value<QBrush>());
            painter->setFont(font);
            painter->setPen(theme().text);
            painter->drawText(option.rect.adjusted(0, 0, -em(0.4), 0), Qt::AlignRight | Qt::AlignVCenter, shown);
        }
        QStyledItemDelegate::paint(painter, word, index);
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override
    {
        auto* editor = new QLineEdit(parent);
        editor->setAccessibleName(index.model()->headerData(index.column(), Qt::Horizontal).toString());
        connect(editor, &QLineEdit::textEdited, this,
                [view = m_view, editor] { emit view->itemDelegate()->commitData(editor); });
        return editor;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        // Setting the same text again would move the cursor.
        if (qobject_cast<QLineEdit*>(editor)->text() != index.data().toString())
            QStyledItemDelegate::setEditorData(editor, index);
    }

protected:
    bool eventFilter(QObject* editor, QEvent* event) override
    {
        const auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
        if (key == nullptr || !(isEnter(*key) || key->key() == Qt::Key_Tab || key->key() == Qt::Key_Backtab ||
                                PairTable::pastesBlock(*key)))
            return QStyledItemDelegate::eventFilter(editor, event);
        emit closeEditor(qobject_cast<QWidget*>(editor));
        QCoreApplication::sendEvent(m_view, event);
        event->accept();
        return true;
    }

private:
    QAbstractItemView* m_view;
};

} // namespace

PairTable::PairTable() : QTableWidget(1, 2)
{
    setAccessibleName(tr("Paires"));
    setHorizontalHeaderLabels({tr("Une carte"), tr("Celle qui va avec")});
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setHighlightSections(false);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    setEms(verticalHeader(), &QHeaderView::setDefaultSectionSize, 2.6);
    verticalHeader()->setDefaultAlignment(Qt::AlignCenter);
    setEms(verticalHeader(), &QWidget::setMinimumWidth, 2.2);
    setCornerButtonEnabled(false);
    setItemDelegate(new WordDelegate(this));
    setEditTriggers(AnyKeyPressed | EditKeyPressed | DoubleClicked | SelectedClicked);
    setCurrentCell(0, 0);
    connect(this, &QTableWidget::cellChanged, this, &PairTable::onEdited);
}

std::vector<WordPair> PairTable::rows() const
{
    std::vector<WordPair> pairs(rowCount());
    for (int row = 0; row < rowCount(); ++row)
        pairs[row] = pairAt(row);
    while (!pairs.empty() && pairs.back() == WordPair{})
        pairs.pop_back();
    return pairs;
}

WordPair PairTable::pairAt(int row) const
{
    return {model()->index(row, 0).data().toString(), model()->index(row, 1).data().toString()};
}

std::vector<PairTable::Row> PairTable::contents() const
{
    std::vector<Row> found;
    found.reserve(rowCount());
    for (int row = 0; const WordPair& pair : rows())
        found.push_back({pair, model()->index(row++, 0).data(listRole).toInt()});
    return found;
}

void PairTable::setContents(const std::vector<Row>& rows)
{
    const QSignalBlocker silence(this);
    const QModelIndex current = currentIndex();
    clearContents();
    setRowCount(static_cast<int>(rows.size()) + 1);
    for (int row = 0; const auto& [pair, list] : rows) {
        auto* first = new QTableWidgetItem(pair.left);
        first->setData(listRole, list);
        setItem(row, 0, first);
        setItem(row++, 1, new QTableWidgetItem(pair.right));
    }
    setCurrentCell(std::clamp(current.row(), 0, rowCount() - 1), std::max(0, current.column()),
                   QItemSelectionModel::ClearAndSelect);
}

void PairTable::mark(const std::vector<Flaw>& flaws)
{
    const QSignalBlocker silence(this);
    auto next = flaws.begin();
    for (int row = 0; row < rowCount(); ++row) {
        const Flaw* flaw = next != flaws.end() && next->row == row ? &*next++ : nullptr;
        for (const int card : {0, 1}) {
            const QModelIndex cell = model()->index(row, card);
            model()->setData(cell, flaw ? theme().tint(Hue::Gold) : QVariant(), Qt::BackgroundRole);
            model()->setData(cell, flaw && flaw->card == card ? flaw->cause : QVariant(),
                             Qt::AccessibleDescriptionRole);
        }
    }
}

void PairTable::fillColumn(const QStringList& words)
{
    change([&] {
        setRowCount(std::max(rowCount(), currentRow() + static_cast<int>(words.size())));
        for (int row = currentRow(); const QString& word : words)
            setWord(row++, currentColumn(), word);
    });
}

void PairTable::removeSelectedRows()
{
    int first = currentRow();
    change([&] {
        const QModelIndexList selected = selectedIndexes();
        for (const QPersistentModelIndex& cell : QList<QPersistentModelIndex>(selected.begin(), selected.end())) {
            if (cell.isValid()) {
                first = std::min(first, cell.row());
                removeRow(cell.row());
            }
        }
    });
    setCurrentCell(std::clamp(first, 0, rowCount() - 1), 0, QItemSelectionModel::ClearAndSelect);
}

bool PairTable::pastesBlock(const QKeyEvent& event)
{
    return event.matches(QKeySequence::Paste) && isBlockCopied();
}

bool PairTable::isBlockCopied()
{
    const QString text = QApplication::clipboard()->text().trimmed();
    return text.contains('\n') || text.contains('\t');
}

void PairTable::keyPressEvent(QKeyEvent* event)
{
    if (isEnter(*event) && event->modifiers().testFlag(Qt::ControlModifier)) {
        event->ignore();
    } else if (isEnter(*event)) {
        focusNextChild();
    } else if (event->matches(QKeySequence::Paste)) {
        emit pasted();
    } else if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace) {
        change([this] {
            for (const QModelIndex& cell : selectedIndexes())
                setWord(cell.row(), cell.column(), {});
        });
    } else {
        QTableWidget::keyPressEvent(event);
    }
}

void PairTable::inputMethodEvent(QInputMethodEvent* event)
{
    // Qt opens the editor but drops the letter that a dead key made, such as the first of « être ».
    if (event->commitString().isEmpty()) {
        QTableWidget::inputMethodEvent(event);
    } else if (state() == EditingState || edit(currentIndex(), AllEditTriggers, nullptr)) {
        if (auto* editor = qobject_cast<QLineEdit*>(indexWidget(currentIndex())))
            editor->insert(event->commitString());
    }
}

QModelIndex PairTable::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers)
{
    // Qt would wrap around, and the focus would never leave the table.
    const bool leaves = (action == MoveNext && currentRow() == rowCount() - 1) ||
                        (action == MovePrevious && currentIndex() == model()->index(0, 0));
    return leaves ? currentIndex() : QTableWidget::moveCursor(action, modifiers);
}

void PairTable::setWord(int row, int column, const QString& word)
{
    model()->setData(model()->index(row, column), word);
}

void PairTable::change(const std::function<void()>& changes)
{
    {
        const QSignalBlocker silence(this);
        changes();
    }
    onEdited();
}

void PairTable::onEdited()
{
    if (rowCount() == 0 || pairAt(rowCount() - 1) != WordPair{})
        insertRow(rowCount());
    emit edited();
}

} // namespace recre::memory
