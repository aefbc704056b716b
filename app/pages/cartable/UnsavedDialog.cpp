#include "app/pages/cartable/UnsavedDialog.h"

#include "app/kit/services/AdultGuard.h"
#include "app/kit/widgets/Button.h"
#include "app/kit/widgets/Label.h"
#include "app/pages/cartable/SaveCartable.h"

namespace recre {

void UnsavedDialog::askIfNeeded(Services& services, QWidget* window, const std::function<void()>& quit)
{
    services.sessions.storeAll();
    if (services.storage.flush()) {
        quit();
        return;
    }
    auto* dialog = new UnsavedDialog(services, window);
    connect(dialog, &QDialog::accepted, window, quit);
    dialog->open();
}

UnsavedDialog::UnsavedDialog(Services& services, QWidget* window)
    : Dialog(tr("Tout n’est pas encore enregistré"), tr("Enregistrer ailleurs…"), window), m_services(services),
      m_cause(new Label(TextRole::Strong))
{
    content()->addWidget(m_cause);
    content()->addWidget(new Label(
        TextRole::Body,
        tr("Pour ne rien perdre, enregistrez un cartable sur une clé USB ou un autre disque. Vous l’ouvrirez plus tard dans Récré.")));
    buttons()->addButton((new Button(tr("Quitter quand même")))->onClick([this] { Dialog::accept(); }),
                         QDialogButtonBox::ResetRole);
    showStatus();
    connect(&services.storage, &Storage::statusChanged, this, [this] {
        // Quit once the writes succeed, unless a child dialog is choosing or writing a file.
        if (m_services.storage.flush() && findChild<QDialog*>() == nullptr)
            Dialog::accept();
        else
            showStatus();
    });
}

void UnsavedDialog::accept()
{
    // The cartable holds every name and result.
    asAdult(m_services, this, [this] { saveElsewhere(); });
}

void UnsavedDialog::saveElsewhere()
{
    try {
        const auto database = m_services.storage.reader(Storage::IfUnreadable::WaitingWritesOnly);
        saveCartable(cartable::ExportSelection::of(m_services.dataFolder, database), m_services, this,
                     [this](const QString&) { Dialog::accept(); });
    } catch (const UserError& error) {
        showProblem(error.sentence());
    }
}

void UnsavedDialog::showStatus()
{
    const QString& cause = m_services.storage.status().cause;
    m_cause->setOptionalText(cause.isEmpty() ? QString() : UserError(cause).sentence());
}

} // namespace recre
