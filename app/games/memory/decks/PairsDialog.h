#pragma once

#include "app/games/memory/decks/DeckDialog.h"
#include "app/games/memory/decks/ListSource.h"
#include "app/games/memory/decks/PairTable.h"

#include <memory>

namespace recre {
class Canvas;
}

namespace recre::memory {

class ListFormatForm;

/// The dialog that creates or edits a deck of words, which are typed, pasted or read from a list.
class PairsDialog : public DeckDialog {
    Q_OBJECT

public:
    PairsDialog(const DeckLibrary::Entry& entry, Services& services, QWidget* parent);

    /// Appends the rows of a file.
    void addList(const ListSource& source);

protected:
    Deck cards() const override;
    bool haveCardsChanged() const override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// One state in the undo history.
    struct Step {
        std::vector<PairTable::Row> rows;
        /// The last list that was opened or pasted. Its rows have `list` as their PairTable::Row::list.
        std::shared_ptr<const ListSource> source;
        int list = 0;
        /// The row at which `source` is inserted again if none of its rows is left.
        int listRow = 0;
        /// The cell being typed in, so that all its keystrokes make one undo step.
        QModelIndex typedCell;
    };

    QWidget* createSideColumn();
    void addButtons();
    void askForList();
    void paste();
    /// Offers to save a deck for each sheet of the list that is shown.
    void saveEachSheet();
    void readAgain(const ListChoices& choices);
    /// Replaces the rows of list number `list` with those of `source`; if there are none, inserts them at `row`.
    void place(const ListSource& source, int list, int row);
    void onEdited();
    void record(Step step);
    void goTo(std::ptrdiff_t step);
    const Step& present() const { return m_steps[m_step]; }
    void refresh();

    Label* m_advice;
    ListFormatForm* m_form;
    PairTable* m_table;
    Canvas* m_preview;
    Label* m_count;
    Button* m_undo;
    std::vector<Step> m_steps;
    std::ptrdiff_t m_step = 0;
};

} // namespace recre::memory
