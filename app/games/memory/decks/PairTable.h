#pragma once

#include "core/decks/PairList.h"

#include <QTableWidget>

namespace recre::memory {

/// Two columns to type in, which always end in an empty row. Enter and Tab go to the next cell, and out of the table
/// from that last row.
class PairTable : public QTableWidget {
    Q_OBJECT

public:
    struct Row {
        WordPair pair;
        /// Which of the lists that were opened or pasted it comes from, counted from 1; or 0.
        int list = 0;

        friend bool operator==(const Row&, const Row&) = default;
    };

    PairTable();

    /// As typed, down to the last row that is not empty.
    std::vector<WordPair> rows() const;
    WordPair pairAt(int row) const;
    bool isTyping() const { return state() == EditingState; }
    /// The same rows, with where they come from.
    std::vector<Row> contents() const;
    /// Emits nothing.
    void setContents(const std::vector<Row>& rows);
    /// Tints these rows alone, which come in order, and writes each cause in the cell at fault.
    void mark(const std::vector<Flaw>& flaws);
    /// Downwards from the current cell.
    void fillColumn(const QStringList& words);
    void removeSelectedRows();

    /// Whether that key would paste several cells.
    static bool pastesBlock(const QKeyEvent& event);

signals:
    void edited();
    /// Text of several cells, which the owner reads.
    void blockPasted(const QString& text);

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
