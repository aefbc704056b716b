#pragma once

#include "app/kit/services/Services.h"
#include "app/kit/widgets/Dialog.h"

class QPlainTextEdit;

namespace recre {

/// Makes the profiles of a class from a list of names.
class NamesDialog : public Dialog {
    Q_OBJECT

public:
    NamesDialog(Services& services, QWidget* window);

    /// Shows the profiles that it would make, and closes once they are made.
    void accept() override;

private:
    void load(const QString& path);
    void showReading();

    Services& m_services;
    QPlainTextEdit* m_text;
    Label* m_reading;
    /// On how the file that was opened was read.
    QStringList m_fileNotes;
};

} // namespace recre
