#pragma once

#include "app/kit/services/Services.h"

#include <functional>

class QWidget;

namespace recre {

/// Runs `then` at once if there is no adult code, and otherwise once it has been typed: so maybe later, and never after
/// `context` has gone. A UserError that it throws later is told in the banner.
void asAdult(Services& services, QWidget* context, const std::function<void()>& then);

/// Asks for the present code, if there is one, and then offers to set, change or remove it.
void editAdultCode(Services& services, QWidget* context);

} // namespace recre
