#pragma once

#include "app/kit/services/Services.h"
#include "app/kit/widgets/Dialog.h"

namespace recre {

/// Asked on quitting while writes wait for the disk: offers to save everything in a cartable elsewhere.
class UnsavedDialog : public Dialog {
    Q_OBJECT

public:
    /// Calls `quit` at once if everything is on the disk. Otherwise later, or never.
    static void askIfNeeded(Services& services, QWidget* window, const std::function<void()>& quit);

    /// Asks for the file, and quits once it is written.
    void accept() override;

private:
    UnsavedDialog(Services& services, QWidget* window);

    void showStatus();

    Services& m_services;
    Label* m_cause;
};

} // namespace recre
