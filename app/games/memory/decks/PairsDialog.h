#pragma once

#include "app/games/memory/decks/DeckDialog.h"
#include "core/games/memory/decks/PairList.h"

namespace recre {
class Canvas;
}

namespace recre::memory {

class PairTable;

/// Makes or changes a deck of words, which are typed, pasted or read from a list.
class PairsDialog : public DeckDialog {
    Q_OBJECT

public:
    PairsDialog(const DeckLibrary::Entry& entry, Services& services, QWidget* parent);

    /// Appends what was read from that file.
    void addList(const PairList& list, const QFileInfo& file);

protected:
    Deck cards() const override;
    bool haveCardsChanged() const override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* createSideColumn();
    void addButtons();
    void askForList();
    void paste(const QString& text);
    void refresh();

    PairTable* m_table;
    Canvas* m_preview;
    Label* m_count;
    /// On the last list that was opened or pasted.
    QStringList m_readerNotes;
};

} // namespace recre::memory
