#pragma once

#include "app/kit/services/Services.h"

#include <functional>

class QDialog;
class QWidget;

namespace recre {

/// Runs `then` at once if there is no adult code or « Espace adultes » is open; otherwise after the code is typed,
/// unless `context` is destroyed first. A UserError from a delayed `then` is shown in the banner.
void asAdult(Services& services, QWidget* context, const std::function<void()>& then);

/// Opens the dialog that sets, changes or removes the code. For « Espace adultes » only, as it asks for nothing.
QDialog* editAdultCode(Services& services, QWidget* context);

} // namespace recre
