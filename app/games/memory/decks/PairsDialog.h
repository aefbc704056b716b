#pragma once

#include "app/games/memory/decks/DeckDialog.h"
#include "app/games/memory/decks/ListSource.h"
#include "app/games/memory/decks/PairTable.h"

#include <memory>

namespace recre {
class Canvas;
}

namespace recre::memory {

class ReadingForm;

/// Makes or changes a deck of words, which are typed, pasted or read from a list.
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
    /// What undoing goes back to.
    struct Step {
        std::vector<PairTable::Row> rows;
        /// The last list that was opened or pasted, and the number that its rows bear.
        std::shared_ptr<const ListSource> source;
        int list = 0;
        /// Where its rows go if none of them is left.
        int listRow = 0;
        /// The letters typed in one cell make one step.
        QModelIndex typedCell;
    };

    QWidget* createSideColumn();
    void addButtons();
    void askForList();
    void paste(const QString& text);
    void readAgain(const ListChoices& choices);
    /// Puts the source's rows in place of those that bear the number `list`, or else at `row`.
    void place(const ListSource& source, int list, int row);
    void onEdited();
    void record(Step step);
    void goTo(std::ptrdiff_t step);
    const Step& present() const { return m_steps[m_step]; }
    void refresh();

    Label* m_advice;
    ReadingForm* m_form;
    PairTable* m_table;
    Canvas* m_preview;
    Label* m_count;
    Button* m_undo;
    std::vector<Step> m_steps;
    std::ptrdiff_t m_step = 0;
};

} // namespace recre::memory
