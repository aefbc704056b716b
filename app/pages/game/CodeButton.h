#pragma once

#include "app/kit/widgets/Button.h"

namespace recre {

/// Shows a game's code. A click shows it as large as the window allows, for a class to copy.
class CodeButton : public Button {
    Q_OBJECT

public:
    explicit CodeButton(QWidget* parent);

    /// Sets the code to show. An empty code hides the button.
    void setCode(const QString& code);

private:
    void enlarge();

    QString m_code;
};

} // namespace recre
