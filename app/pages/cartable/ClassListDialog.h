#pragma once

#include "app/kit/services/Services.h"
#include "app/kit/widgets/Dialog.h"

class QPlainTextEdit;

namespace recre {

/// The « Inscrire une classe » dialog, opened by MainWindow, which creates profiles from a list of names.
class ClassListDialog : public Dialog {
    Q_OBJECT

public:
    ClassListDialog(Services& services, QWidget* window);

    /// Previews the new profiles in an ImportDialog, and closes once they are created.
    void accept() override;

private:
    void load(const QString& path);
    void showReading();

    Services& m_services;
    QPlainTextEdit* m_text;
    Label* m_reading;
    /// The ClassList::notes of the file just opened, until showReading() displays them.
    QStringList m_fileNotes;
};

} // namespace recre
