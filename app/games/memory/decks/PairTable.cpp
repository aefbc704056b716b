#include "app/games/memory/decks/PairTable.h"

#include "app/kit/theme/Unit.h"
#include "app/kit/widgets/Button.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStyledItemDelegate>

namespace recre::memory {
namespace {

bool pastesBlock(const QKeyEvent& event)
{
    if (!event.matches(QKeySequence::Paste))
        return false;
    const QString text = QApplication::clipboard()->text().trimmed();
    return text.contains('\n') || text.contains('\t');
}

/// Stores each keystroke, so that Escape loses nothing, and leaves to the table the keys that concern other cells.
class WordDelegate : public QStyledItemDelegate {
public:
    explicit WordDelegate(QAbstractItemView* view) : QStyledItemDelegate(view), m_view(view) {}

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
        if (key == nullptr ||
            !(isEnter(*key) || key->key() == Qt::Key_Tab || key->key() == Qt::Key_Backtab || pastesBlock(*key)))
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

void PairTable::insertPairs(int row, const std::vector<WordPair>& pairs)
{
    change([&] {
        model()->insertRows(row, static_cast<int>(pairs.size()));
        for (int next = row; const auto& [left, right] : pairs) {
            setWord(next, 0, left);
            setWord(next++, 1, right);
        }
    });
    setCurrentCell(row, 0, QItemSelectionModel::ClearAndSelect);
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

void PairTable::keyPressEvent(QKeyEvent* event)
{
    if (isEnter(*event) && event->modifiers().testFlag(Qt::ControlModifier)) {
        event->ignore();
    } else if (isEnter(*event)) {
        focusNextChild();
    } else if (pastesBlock(*event)) {
        emit blockPasted(QApplication::clipboard()->text());
    } else if (event->matches(QKeySequence::Paste)) {
        fillColumn({QApplication::clipboard()->text().trimmed()});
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
    // Qt would wrap around, and keep the focus for ever.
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
