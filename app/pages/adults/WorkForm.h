#pragma once

#include "app/kit/widgets/Choice.h"
#include "core/work/Work.h"

class QCheckBox;
class QFormLayout;
class QLineEdit;

namespace recre {

/// The fields of WorkSection that say what the work is.
class WorkForm : public QWidget {
    Q_OBJECT

public:
    /// Offers the decks of that folder, then the built-in ones.
    explicit WorkForm(const QString& decksFolder);

    /// Throws a UserError, for instance for a mistyped code.
    Work work() const;

    static QString nameOf(Work::Activity activity);

private:
    void addField(const QString& label, QWidget* field);
    void showUsefulFields();

    QFormLayout* m_form;
    Choice<Work::Activity>* m_activity;
    Choice<Deck>* m_deck;
    QLineEdit* m_code;
    Choice<quiz::Way>* m_way;
    Choice<int>* m_goal;
    QCheckBox* m_shuts;
};

} // namespace recre
