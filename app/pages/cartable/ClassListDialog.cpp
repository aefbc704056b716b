#include "app/pages/cartable/ClassListDialog.h"

#include "app/kit/theme/EmSizes.h"
#include "app/kit/widgets/Button.h"
#include "app/kit/widgets/Label.h"
#include "app/pages/cartable/DialogHelpers.h"
#include "app/pages/cartable/ImportDialog.h"
#include "core/cartable/ClassList.h"
#include "core/play/Files.h"
#include "core/play/UserError.h"
#include "core/sheets/Sheet.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPlainTextEdit>

namespace recre {

using cartable::ClassList;

ClassListDialog::ClassListDialog(Services& services, QWidget* window)
    : Dialog(tr("Inscrire une classe"), tr("Continuer"), window), m_services(services), m_text(new QPlainTextEdit),
      m_reading(new Label(TextRole::Quiet))
{
    content()->addWidget(new Label(
        TextRole::Body,
        tr("Collez ou écrivez les noms, un par ligne. La même liste donne les mêmes élèves sur chaque ordinateur : leurs résultats pourront être réunis.")));
    m_text->setAccessibleName(tr("Noms des élèves"));
    m_text->setTabChangesFocus(true);
    setEms(m_text, &QWidget::setMinimumHeight, 5);
    content()->addWidget(m_text, 1);
    content()->addWidget(m_reading);
    auto* open = new Button(tr("Ouvrir une liste…"));
    open->onClick([this] {
        askForFile({.title = tr("Ouvrir une liste de noms"),
                    .filter = tr("Listes (*.csv *.tsv *.txt *.xlsx *.ods *.fods);;Tous les fichiers (*)")},
                   this, [this](const QString& path) { load(path); });
    });
    buttons()->addButton(open, QDialogButtonBox::ResetRole);
    connect(m_text, &QPlainTextEdit::textChanged, this, &ClassListDialog::showReading);
    m_text->setFocus();
    makeRoomy(*this);
}

void ClassListDialog::accept()
{
    try {
        const ClassList list = ClassList::read(m_text->toPlainText().toUtf8());
        ImportDialog* next = ImportDialog::offer(windowTitle(), list.profiles(), m_services, this);
        next->setGeometry(geometry());
        connect(next, &QDialog::accepted, this, [this] { Dialog::accept(); });
    } catch (const UserError& error) {
        showProblem(error.sentence());
    }
}

void ClassListDialog::load(const QString& path)
{
    try {
        const ClassList list = ClassList::read(Files::read(path, sheets::Sheet::maxMegabytes));
        m_fileNotes = list.notes;
        // Replace the text through the cursor, so that the user can undo the change.
        m_text->selectAll();
        m_text->insertPlainText(list.names.join('\n'));
        m_text->moveCursor(QTextCursor::Start);
    } catch (const UserError& error) {
        showProblem(error.opening(path).sentence());
    }
}

void ClassListDialog::showReading()
{
    QStringList notes = std::exchange(m_fileNotes, {});
    showProblem({});
    try {
        const ClassList list = ClassList::read(m_text->toPlainText().toUtf8());
        (notes << list.notes).removeDuplicates();
        m_reading->setText(withNotes(tr("%n noms.", nullptr, static_cast<int>(list.names.size())), notes));
    } catch (const UserError&) {
        // The error is shown by accept(), not while the list is being typed.
        m_reading->clear();
    }
}

} // namespace recre
