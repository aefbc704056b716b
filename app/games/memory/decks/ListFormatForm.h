#pragma once

#include "app/games/memory/decks/ListSource.h"
#include "app/kit/widgets/Button.h"
#include "app/kit/widgets/Choice.h"
#include "app/kit/widgets/Label.h"
#include "app/kit/widgets/Panel.h"

#include <array>

#include <QHash>

class QCheckBox;
class QLineEdit;

namespace recre::memory {

/// The part of PairsDialog that shows and changes how a list is parsed: sheet, separator, encoding, columns and header.
class ListFormatForm : public QWidget {
    Q_OBJECT

public:
    ListFormatForm();

    /// `isAlone` says whether the dialog holds nothing but this list, so that its sheets can become decks.
    void display(const ListSource& source, bool isAlone);
    /// The form's fields, in tab order.
    QWidgetList fields() const;

signals:
    void chosen(const ListChoices& choices);
    void eachSheetRequested();

private:
    void fillLists();
    void arrange();
    void displayQuestion(const ListReading& reading);
    void displaySeparator(const QString& separator);
    void chooseSeparator();

    ListChoices m_choices;
    /// The choices that answer the question with yes.
    ListChoices m_answer;
    ComboBox* m_sheet;
    Button* m_eachSheet;
    /// The choice of separator. std::nullopt means the one typed in m_typedSeparator.
    Choice<std::optional<QString>>* m_separator;
    QLineEdit* m_typedSeparator;
    Choice<QString>* m_encoding;
    std::array<ComboBox*, 2> m_columns;
    QCheckBox* m_header;
    Panel* m_questionPanel;
    Label* m_question;
    Button* m_yes;
    QHash<QWidget*, QLabel*> m_labels;
};

} // namespace recre::memory
