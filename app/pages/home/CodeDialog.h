#pragma once

#include "app/kit/services/Navigator.h"
#include "app/kit/widgets/Dialog.h"

namespace recre {

/// The home page's dialog that asks for a game code, and starts its deal.
class CodeDialog : public Dialog {
    Q_OBJECT

public:
    CodeDialog(Navigator& navigator, QWidget* parent);
};

} // namespace recre
