#pragma once

#include "app/games/memory/decks/ListSource.h"
#include "app/kit/widgets/Choice.h"

#include <array>

#include <QHash>

class QCheckBox;
class QLabel;
class QLineEdit;

namespace recre::memory {

/// The part of PairsDialog that shows and changes how a list is parsed: separator, encoding, columns and header.
class ListFormatForm : public QWidget {
    Q_OBJECT

public:
    ListFormatForm();

    void display(const ListSource& source);
    /// The form's fields, in tab order.
    QWidgetList fields() const;

signals:
    void chosen(const ListChoices& choices);

private:
    void fillLists();
    void arrange();
    void displaySeparator(const QString& separator);
    void chooseSeparator();

    ListChoices m_choices;
    /// The choice of separator. std::nullopt means the one typed in m_typedSeparator.
    Choice<std::optional<QString>>* m_separator;
    QLineEdit* m_typedSeparator;
    Choice<QString>* m_encoding;
    std::array<ComboBox*, 2> m_columns;
    QCheckBox* m_header;
    QHash<QWidget*, QLabel*> m_labels;
};

} // namespace recre::memory
