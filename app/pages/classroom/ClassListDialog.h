#pragma once

#include "app/kit/services/Services.h"
#include "app/kit/widgets/Choice.h"
#include "app/kit/widgets/Dialog.h"
#include "core/classroom/Enrolment.h"

class QCheckBox;
class QLineEdit;
class QPlainTextEdit;
class QTreeWidgetItem;

namespace recre {

class ContentsTree;

/// The « Liste de la classe » dialog: a list of names beside what it would do to the class, which follows each edit.
class ClassListDialog : public Dialog {
    Q_OBJECT

public:
    /// Throws a ReadError.
    ClassListDialog(Services& services, QWidget* window);

    /// Makes or updates the class, and closes the dialog on success.
    void accept() override;

private:
    /// What the adult says of a pupil whom the list lacks.
    struct Decision {
        bool leaves = false;
        /// The PupilName::key() of the line that is this pupil under another spelling, if any.
        QString respeltAs;

        friend bool operator==(const Decision&, const Decision&) = default;
    };

    QLayout* createClassRow();
    void openFile(const QString& path);
    /// Reads a pasted table, or another sheet, and inserts its names.
    void load(const QByteArray& bytes, std::optional<int> sheet = {});
    /// Puts the names that were read from `bytes` in place of the selected text.
    void insert(const ClassList& list, const QByteArray& bytes);
    /// Throws a UserError.
    ClassList readList() const;
    Enrolment::Options options() const;
    void refresh();
    void showMissing(const Enrolment& enrolment);
    void showLines();

    Services& m_services;
    /// The profiles and classes as they were when the dialog opened.
    std::unique_ptr<ItemIndex> m_index;
    /// The last file opened. Its names go into the text, which no longer says where a first name ends.
    ClassList m_file;
    QByteArray m_fileBytes;
    std::optional<ClassList> m_list;
    std::map<ProfileId, Decision> m_decisions;
    bool m_isClassChosen = false;
    Choice<QString>* m_class;
    QLineEdit* m_className;
    ComboBox* m_sheet;
    QPlainTextEdit* m_text;
    ContentsTree* m_tree;
    QCheckBox* m_swap;
    Label* m_reading;
    std::vector<QTreeWidgetItem*> m_lineGroups;
};

} // namespace recre
