#pragma once

#include "app/kit/widgets/Panel.h"

class QListWidget;

namespace recre {

class Button;
class Label;

/// Base class of the sections of « Espace adultes ». A section is made each time its tab is chosen.
class AdultsSection : public Panel {
    Q_OBJECT

public:
    /// Reads again what the section shows. Called once it is made, and after each change. May throw a UserError.
    virtual void refresh() {}
    /// Shows what went wrong at the top of the section. An empty text removes it.
    void showProblem(const QString& problem);

protected:
    AdultsSection();

    void addButtons(const std::vector<Button*>& buttons);
    /// Adds a list that takes the spare room.
    QListWidget* addList(const QString& accessibleName);

private:
    Label* m_problem;
};

} // namespace recre
