#pragma once

#include "core/games/memory/Deck.h"

#include <QTableWidget>

namespace recre::memory {

/// Two columns to type in, which always end in an empty row. Enter and Tab go to the next cell, and out of the table
/// from that last row.
class PairTable : public QTableWidget {
    Q_OBJECT

public:
    PairTable();

    /// As typed, down to the last row that is not empty.
    std::vector<WordPair> rows() const;
    WordPair pairAt(int row) const;
    void insertPairs(int row, const std::vector<WordPair>& pairs);
    /// Downwards from the current cell.
    void fillColumn(const QStringList& words);
    void removeSelectedRows();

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
