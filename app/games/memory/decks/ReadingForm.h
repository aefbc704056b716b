#pragma once

#include "app/games/memory/decks/ListSource.h"
#include "app/kit/widgets/Choice.h"

#include <array>

#include <QHash>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace recre::memory {

/// Shows how a list was read, and lets the player change it: separator, encoding, columns and header.
class ReadingForm : public QWidget {
    Q_OBJECT

public:
    ReadingForm();

    void display(const ListSource& source);
    /// In the order of the Tab key.
    QWidgetList fields() const;

signals:
    void chosen(const ListChoices& choices);

private:
    void fillLists();
    void arrange();
    void displaySeparator(const QString& separator);
    void chooseSeparator();

    ListChoices m_choices;
    /// No value stands for the one that the player types.
    Choice<std::optional<QString>>* m_separator;
    QLineEdit* m_typedSeparator;
    Choice<QString>* m_encoding;
    std::array<ComboBox*, 2> m_columns;
    QCheckBox* m_header;
    QHash<QWidget*, QLabel*> m_labels;
};

} // namespace recre::memory
