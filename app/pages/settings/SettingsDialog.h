#pragma once

#include "app/kit/services/Services.h"
#include "app/kit/widgets/Dialog.h"

class QFormLayout;

namespace recre {

/// Every setting, each of which takes effect as it is changed.
class SettingsDialog : public Dialog {
    Q_OBJECT

public:
    SettingsDialog(Services& services, QWidget* parent);

private:
    void addLooks(QFormLayout* form);
    void addSound(QFormLayout* form);
    void addFlag(QFormLayout* form, const QString& label, const std::function<bool&(Settings&)>& flag);
    void change(const std::function<void(Settings&)>& edit);

    Services& m_services;
};

} // namespace recre
