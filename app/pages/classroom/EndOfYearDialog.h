#pragma once

#include "app/kit/services/Services.h"
#include "app/kit/widgets/Choice.h"
#include "app/kit/widgets/Dialog.h"
#include "core/classroom/SchoolClass.h"

namespace recre {

/// The « Fin d’année » dialog: saves a class in a cartable, and then removes its pupils from every computer.
class EndOfYearDialog : public Dialog {
    Q_OBJECT

public:
    /// Opens the dialog, or says that there is no class. Throws a ReadError.
    static void ask(Services& services, QWidget* window);

    /// Asks where to save the cartable. Nobody is removed unless it is saved.
    void accept() override;

private:
    EndOfYearDialog(std::vector<SchoolClass> classes, Services& services, QWidget* window);

    void removeClass(const SchoolClass& ended, const QString& savedNews);

    Services& m_services;
    std::vector<SchoolClass> m_classes;
    ComboBox* m_class;
};

} // namespace recre
