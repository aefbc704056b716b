#pragma once

#include "app/kit/services/Services.h"
#include "app/kit/widgets/Dialog.h"
#include "core/cartable/Inventory.h"

namespace recre {

/// Asks for a file name, saves `choice` there as a cartable, lists its contents in the banner and calls `saved`. A
/// failure is shown in `dialog`.
void saveCartable(const cartable::Inventory& choice, Services& services, Dialog* dialog,
                  const std::function<void()>& saved);

} // namespace recre
