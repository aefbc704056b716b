#pragma once

#include "app/kit/services/Services.h"
#include "app/kit/widgets/Dialog.h"

namespace recre {

/// Shown by MainWindow on quitting while writes are still queued: offers to save everything in a cartable elsewhere.
class UnsavedDialog : public Dialog {
    Q_OBJECT

public:
    /// Calls `quit` at once if everything is on the disk. Otherwise calls it only if the dialog is accepted.
    static void askIfNeeded(Services& services, QWidget* window, const std::function<void()>& quit);

    /// Asks for a file name, and quits once the cartable is written.
    void accept() override;

private:
    UnsavedDialog(Services& services, QWidget* window);

    void saveElsewhere();
    void showStatus();

    Services& m_services;
    Label* m_cause;
};

} // namespace recre
