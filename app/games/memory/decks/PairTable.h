#pragma once

#include "core/decks/PairList.h"

#include <QTableWidget>

namespace recre::memory {

/// The editable two-column table of PairsDialog, which always ends in an empty row. Enter and Tab go to the next cell,
/// and leave the table from that last row.
class PairTable : public QTableWidget {
    Q_OBJECT

public:
    struct Row {
        WordPair pair;
        /// The number, from 1, of the opened or pasted list that the row comes from; 0 for any other row.
        int list = 0;

        friend bool operator==(const Row&, const Row&) = default;
    };

    PairTable();

    /// The pairs as typed, down to the last row that is not empty.
    std::vector<WordPair> rows() const;
    WordPair pairAt(int row) const;
    bool isTyping() const { return state() == EditingState; }
    /// Like rows(), with the list that each row comes from.
    std::vector<Row> contents() const;
    /// Replaces all the rows, without emitting edited().
    void setContents(const std::vector<Row>& rows);
    /// Tints only the rows in `flaws`, which must be sorted by row, and shows each cause in the faulty cell.
    void mark(const std::vector<Flaw>& flaws);
    /// Writes `words` downwards from the current cell.
    void fillColumn(const QStringList& words);
    void removeSelectedRows();

    /// Whether `event` would paste several cells.
    static bool pastesBlock(const QKeyEvent& event);
    /// Whether the clipboard holds several cells.
    static bool isBlockCopied();

signals:
    void edited();
    /// The user has asked to paste. The table leaves the clipboard to the receiver.
    void pasted();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;

private:
    void setWord(int row, int column, const QString& word);
    /// Runs several changes as one edit.
    void change(const std::function<void()>& changes);
    void onEdited();
};

} // namespace recre::memory
