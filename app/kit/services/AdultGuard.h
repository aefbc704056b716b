#pragma once

#include "app/kit/services/Services.h"

#include <functional>

class QWidget;

namespace recre {

/// Runs `then` at once if there is no adult code; otherwise after the code is typed, unless `context` is destroyed
/// first. A UserError from a delayed `then` is shown in the banner.
void asAdult(Services& services, QWidget* context, const std::function<void()>& then);

/// Asks for the present code, if there is one, and then offers to set, change or remove it.
void editAdultCode(Services& services, QWidget* context);

} // namespace recre
