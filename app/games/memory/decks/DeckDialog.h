#pragma once

#include "app/kit/services/Services.h"
#include "app/kit/widgets/Button.h"
#include "app/kit/widgets/Dialog.h"
#include "core/decks/DeckLibrary.h"

class QLineEdit;
class QPlainTextEdit;

namespace recre::memory {

/// What the dialogs that make or change a personal deck share: its name, saving it, and asking before work is lost.
class DeckDialog : public Dialog {
    Q_OBJECT

public:
    void reject() override;

protected:
    /// An entry without a ticket is a new deck.
    DeckDialog(const QString& title, DeckLibrary::Entry entry, Services& services, QWidget* parent);

    /// The cards as they stand, with no name. Throws a UserError if they do not make a deck.
    virtual Deck cards() const = 0;
    virtual bool haveCardsChanged() const = 0;

    const Deck& original() const { return m_entry.deck; }
    DeckLibrary& library() { return m_library; }
    QLineEdit* nameField() const { return m_name; }
    void shortenIfNarrow(Button* button, const QString& shortLabel) const;
    /// Unless the player has given one. A name that is taken gets a number.
    void suggestName(const QString& name);
    /// A box for what was skipped or guessed, hidden while there is nothing to say. The subclass places it.
    QWidget* notesBox() const;
    void showNotes(const QStringList& notes, const QString& between = "\n");

private:
    /// Those of the decks that saving does not replace.
    QStringList otherNames() const;
    QString freeName(const QString& name) const;
    void save();

    DeckLibrary::Entry m_entry;
    Services& m_services;
    DeckLibrary m_library;
    QLineEdit* m_name;
    QPlainTextEdit* m_notes;
};

} // namespace recre::memory
